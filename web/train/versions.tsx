import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useApp } from '../app-context.ts';
import { ErrorNotice } from '../components/index.ts';
import { Status } from '../components/status.tsx';
import { useFigures } from '../figures.ts';
import { useMessages } from '../i18n.ts';
import { collect } from '../pages.ts';
import { MODEL_MESSAGES } from './model-messages.ts';
import { Reason } from './reason.tsx';
import { BUNDLED, type Model, type Version } from './types.ts';

/** A model comes with this many of its versions. */
const LISTED_AT_FIRST = 5;

interface Props {
  readonly model: Model;
  onShow(version: Version): void;
  onRollBack(): void;
}

export function Versions({ model, onShow, onRollBack }: Props): JSX.Element {
  const { client, lang, scopes } = useApp();
  const t = useMessages(MODEL_MESSAGES);
  const { count, percent, time } = useFigures();
  const notice = useRef<HTMLParagraphElement>(null);
  const [history, setHistory] = useState<Version[]>();
  const [done, setDone] = useState<{ live: string; run?: string }>();
  const [error, setError] = useState<unknown>();
  const versions = [...new Map([...(history ?? []), ...model.versions].map((one) => [one.id, one])).values()];
  versions.sort((a, b) => b.trainedAt.localeCompare(a.trainedAt));
  const chosen = versions.find(({ id }) => id === done?.live);

  async function listOlder(): Promise<void> {
    setError(undefined);
    setHistory((await collect((after) => client.listModelVersions({ lang, model: model.model, after }))).items);
  }

  async function rollBack(version: string): Promise<void> {
    setError(undefined);
    setDone(await client.rollBack({ lang, model: model.model, version }));
    // The button that had the focus is about to go.
    notice.current?.focus();
    onRollBack();
  }

  const choice = (id: string): JSX.Element | false =>
    id === model.live ? (
      <Status tone="good">{t.inUse}</Status>
    ) : (
      scopes.includes('administer') && (
        <button type="button" class="button small" onClick={() => rollBack(id).catch(setError)}>
          {t.use}
        </button>
      )
    );

  return (
    <section class="card stack">
      <h3>{t.versions}</h3>
      <p class="hint" role="status" ref={notice} tabIndex={-1}>
        {done?.live === model.live && (
          <strong>{`${t.rolledBack(chosen ? time(chosen.trainedAt) : t.bundled)} ${done.run ? t.rebuilding : ''} `}</strong>
        )}
        {t.versionsHint}
      </p>
      {error !== undefined && <ErrorNotice error={error} />}
      <ul class="train-versions">
        {versions.map((version) => {
          const { id, trainedAt, annotations, report, gate } = version;
          const score = report ? ` · ${t.metric[report.metric]}: ${percent(report.score)}` : '';
          return (
            <li key={id}>
              <div>
                <p class="row">
                  <b>{time(trainedAt)}</b>
                  {gate?.promote === false && <Status tone="danger">{t.rejected}</Status>}
                </p>
                <p class="hint">{t.labels(count(annotations)) + score}</p>
                {gate?.promote === false && <Reason outcome="trained" reason={gate.reason} />}
              </div>
              <div class="row">
                <button type="button" class="button quiet small" onClick={() => onShow(version)}>
                  {t.report}
                </button>
                {choice(id)}
              </div>
            </li>
          );
        })}
        <li>
          <div>
            <b>{t.bundled}</b>
            <p class="hint">{t.bundledHint}</p>
          </div>
          {choice(BUNDLED)}
        </li>
      </ul>
      {!history && versions.length >= LISTED_AT_FIRST && (
        <button type="button" class="button" onClick={() => listOlder().catch(setError)}>
          {t.older}
        </button>
      )}
    </section>
  );
}
