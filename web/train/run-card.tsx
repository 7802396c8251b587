import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { TrainingRun } from '../../lib/client/index.ts';
import { useApp } from '../app-context.ts';
import { ErrorNotice, Loading } from '../components/index.ts';
import { Status, type Tone } from '../components/status.tsx';
import { useFigures } from '../figures.ts';
import { useMessages } from '../i18n.ts';
import { usePoll } from '../use-poll.ts';
import { ModelName } from './model-name.tsx';
import { Reason } from './reason.tsx';
import { RUN_MESSAGES } from './run-messages.ts';

const POLL_MILLISECONDS = 700;
const FIRST_MODELS = 5;
const TONES: Record<string, Tone> = {
  queued: 'accent',
  running: 'accent',
  pending: 'accent',
  trained: 'accent',
  succeeded: 'good',
  promoted: 'good',
  rebuilt: 'good',
  failed: 'danger',
  rejected: 'danger',
};

export const isUnderWay = ({ status }: Pick<TrainingRun, 'status'>): boolean =>
  status === 'queued' || status === 'running';

export function RunCard({ id }: { id: string }): JSX.Element {
  const { client } = useApp();
  const t = useMessages(RUN_MESSAGES);
  const { count } = useFigures();
  const [limit, setLimit] = useState(FIRST_MODELS);
  const polled = usePoll(
    id,
    () => client.getTrainingRun(id),
    (run) => (isUnderWay(run) ? POLL_MILLISECONDS : undefined),
  );
  const failure = polled.error !== undefined && <ErrorNotice error={polled.error} retry={polled.refresh} />;
  const run = polled.value;
  if (!run) return failure || <Loading />;
  const { done, total } = run.progress;
  const unplanned = isUnderWay(run) ? t.waiting : run.status === 'succeeded' && t.nothingNew;
  return (
    <div class="stack">
      {failure}
      <p class="row" role="status">
        <Status tone={TONES[run.status]}>{t.status[run.status]}</Status>
        <span>{total > 0 ? t.progress(count(done), count(total)) : unplanned}</span>
      </p>
      {isUnderWay(run) && <progress aria-label={t.run} {...(done > 0 && { value: done, max: total })} />}
      {run.error && <ErrorNotice error={new Error(run.error)} />}
      {run.models.length > 0 && (
        <ul class="train-outcomes">
          {run.models.slice(0, limit).map((model) => (
            <li key={model.model}>
              <ModelName {...model} />
              <Status tone={TONES[model.outcome] ?? 'plain'}>{t.outcome[model.outcome]}</Status>
              <Reason {...model} />
            </li>
          ))}
        </ul>
      )}
      {run.models.length > limit && (
        <button type="button" class="button" onClick={() => setLimit(run.models.length)}>
          {t.showAll(count(run.models.length))}
        </button>
      )}
    </div>
  );
}
