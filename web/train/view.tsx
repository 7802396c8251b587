import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useApp } from '../app-context.ts';
import { Empty, ErrorNotice, Loading } from '../components/index.ts';
import { useFigures } from '../figures.ts';
import { useMessages } from '../i18n.ts';
import { collect } from '../pages.ts';
import { usePoll } from '../use-poll.ts';
import { Models } from './models.tsx';
import { isUnderWay, RunCard } from './run-card.tsx';
import { RUN_MESSAGES } from './run-messages.ts';
import './train.css';

const RECENT_RUNS = 10;
/** Labels start runs too, so the list is watched even while none is under way. */
const POLL_MILLISECONDS = { busy: 1000, idle: 8000 };

function Training(): JSX.Element {
  const { client, lang, scopes } = useApp();
  const t = useMessages(RUN_MESSAGES);
  const { time } = useFigures();
  const [chosen, choose] = useState<string>();
  const [start, setStart] = useState<{ isSending?: boolean; error?: unknown }>({});
  const { value, error, refresh } = usePoll(
    lang,
    () => collect((after) => client.listTrainingRuns({ lang, after, limit: 2 * RECENT_RUNS }), RECENT_RUNS),
    ({ items }) => POLL_MILLISECONDS[items.some(isUnderWay) ? 'busy' : 'idle'],
  );
  const runs = value?.items ?? [];
  const shown = runs.find(({ id }) => id === chosen) ?? runs.at(0);
  // Labels start a run of their own, whose outcome an idle run just after it must not hide.
  const earlier = !chosen && shown?.planned === 0 && runs.find(({ planned }) => planned !== 0);
  const mayStart = scopes.includes('administer');
  const ended = runs.filter((run) => !isUnderWay(run)).map(({ id }) => id);

  async function startRun(): Promise<void> {
    if (start.isSending) return;
    setStart({ isSending: true });
    try {
      await client.startTrainingRun({ lang });
      setStart({});
      choose(undefined);
      refresh();
    } catch (error) {
      setStart({ error });
    }
  }

  return (
    <div class="stack train">
      <header class="row spread">
        <div>
          <h1>{t.title}</h1>
          <p class="muted">{mayStart ? t.intro : `${t.intro} ${t.mayNotStart}`}</p>
        </div>
        {mayStart && (
          <button type="button" class="button primary" aria-disabled={start.isSending} onClick={startRun}>
            {t.start}
          </button>
        )}
      </header>
      {start.error !== undefined && <ErrorNotice error={start.error} retry={startRun} />}
      <section class="card stack" aria-labelledby="train-run">
        <div class="row spread">
          <h2 id="train-run">{t.run}</h2>
          {shown && (
            <select aria-label={t.runs} value={shown.id} onChange={({ currentTarget }) => choose(currentTarget.value)}>
              {runs.map(({ id, createdAt, trigger }) => (
                <option key={id} value={id}>{`${time(createdAt)} · ${t.trigger[trigger]}`}</option>
              ))}
            </select>
          )}
        </div>
        {error !== undefined ? <ErrorNotice error={error} retry={refresh} /> : !value && <Loading />}
        {shown ? <RunCard key={shown.id} id={shown.id} /> : value && <Empty title={t.noRuns}>{t.noRunsHint}</Empty>}
        {earlier && (
          <>
            <h3>{t.earlier(time(earlier.createdAt))}</h3>
            <RunCard key={earlier.id} id={earlier.id} />
          </>
        )}
      </section>
      {value && <Models revision={ended.join()} onRun={refresh} />}
    </div>
  );
}

export function TrainView(): JSX.Element {
  const { scopes } = useApp();
  const t = useMessages(RUN_MESSAGES);
  return scopes.includes('annotate') ? <Training /> : <Empty title={t.title}>{t.mayNotRead}</Empty>;
}
