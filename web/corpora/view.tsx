import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useApp } from '../app-context.ts';
import { Empty, ErrorNotice, Loading } from '../components/index.ts';
import { useFigures } from '../figures.ts';
import { useMessages } from '../i18n.ts';
import { collect } from '../pages.ts';
import { usePoll } from '../use-poll.ts';
import { JobCard } from './job-card.tsx';
import { isUnderWay, JobStatus } from './job-status.tsx';
import { MESSAGES } from './messages.ts';
import { UploadForm } from './upload-form.tsx';
import './corpora.css';

const JOBS_AT_A_TIME = 8;
const POLL_MILLISECONDS = { busy: 1500, idle: 15_000 };

function Corpora(): JSX.Element {
  const { client, lang } = useApp();
  const t = useMessages(MESSAGES);
  const { time } = useFigures();
  const details = useRef<HTMLDivElement>(null);
  const [chosen, choose] = useState<string>();
  const [wanted, setWanted] = useState(JOBS_AT_A_TIME);
  const { value, error, refresh } = usePoll(
    lang,
    () => collect((after) => client.listJobs({ lang, after }), wanted),
    ({ items }) => POLL_MILLISECONDS[items.some(isUnderWay) ? 'busy' : 'idle'],
  );
  const jobs = value?.items ?? [];
  const shown = chosen ?? jobs.at(0)?.id;

  function show(id: string): void {
    choose(id);
    details.current?.focus();
  }

  function listOlder(): void {
    setWanted(wanted + JOBS_AT_A_TIME);
    refresh();
  }

  return (
    <div class="stack">
      <header>
        <h1>{t.title}</h1>
        <p class="muted">{t.intro}</p>
      </header>
      <div class="corpora">
        <div class="stack">
          <UploadForm
            onUploaded={(id) => {
              show(id);
              refresh();
            }}
          />
          {jobs.length > 0 && (
            <nav class="corpora-files" aria-label={t.files}>
              <h3>{t.files}</h3>
              {jobs.map(({ id, name, status, createdAt }) => (
                <button key={id} type="button" aria-current={id === shown} onClick={() => show(id)}>
                  <b>{name}</b>
                  <span class="hint">{time(createdAt)}</span>
                  <JobStatus status={status} />
                </button>
              ))}
            </nav>
          )}
          {value?.hasMore && (
            <button type="button" class="button quiet" onClick={listOlder}>
              {t.older}
            </button>
          )}
        </div>
        <div class="stack corpora-details" ref={details} tabIndex={-1}>
          {error !== undefined ? <ErrorNotice error={error} retry={refresh} /> : !value && <Loading />}
          {shown ? (
            <JobCard key={shown} id={shown} onEnded={refresh} />
          ) : (
            value && <Empty title={t.noJobs}>{t.noJobsHint}</Empty>
          )}
        </div>
      </div>
    </div>
  );
}

export function CorporaView(): JSX.Element {
  const t = useMessages(MESSAGES);
  return useApp().scopes.includes('annotate') ? <Corpora /> : <Empty title={t.title}>{t.mayNot}</Empty>;
}
