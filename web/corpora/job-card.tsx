import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Job } from '../../lib/client/index.ts';
import { useApp } from '../app-context.ts';
import { ErrorNotice, Loading } from '../components/index.ts';
import { useFigures } from '../figures.ts';
import { useMessages } from '../i18n.ts';
import { usePoll } from '../use-poll.ts';
import { hasEnded, isUnderWay, JobStatus } from './job-status.tsx';
import { MESSAGES } from './messages.ts';
import { Summary } from './summary.tsx';

const POLL_MILLISECONDS = { busy: 700, idle: 5000 };
/** The server's remedy names an option of the API, so the page gives its own. */
const ENCODING_REMEDY = /Name its encoding with .*/;

function Failure({ error = '' }: Pick<Job, 'error'>): JSX.Element {
  const t = useMessages(MESSAGES);
  return (
    <div class="notice error" role="alert">
      <p>
        <strong>{t.failed}</strong> <span lang="en">{error.replace(ENCODING_REMEDY, '')}</span>
        {ENCODING_REMEDY.test(error) && t.wrongEncoding}
      </p>
    </div>
  );
}

function Progress({ progress: { done, total }, status }: Pick<Job, 'progress' | 'status'>): JSX.Element {
  const t = useMessages(MESSAGES);
  const { count } = useFigures();
  const isCounted = status === 'tagging' && total > 0;
  return (
    <div>
      <progress aria-label={t.status[status]} {...(isCounted && done > 0 && { value: done, max: total })} />
      <p class="muted">
        {isCounted && t.progress(count(done), count(total))} {t.mayLeave}
      </p>
    </div>
  );
}

export function JobCard({ id, onEnded }: { id: string; onEnded(): void }): JSX.Element {
  const { client } = useApp();
  const t = useMessages(MESSAGES);
  const { bytes, time } = useFigures();
  const [downloadError, setDownloadError] = useState<unknown>();
  const {
    value: job,
    error,
    refresh,
  } = usePoll(
    id,
    () => client.getJob(id),
    (job) => (hasEnded(job) ? undefined : POLL_MILLISECONDS[isUnderWay(job) ? 'busy' : 'idle']),
  );
  const isOver = job !== undefined && hasEnded(job);
  useEffect(() => {
    if (isOver) onEnded();
  }, [isOver]);

  /** A link expires, so a fresh one is asked for. The browser saves the file, which may not fit in memory. */
  async function download(): Promise<void> {
    setDownloadError(undefined);
    const link = (await client.getJob(id)).download;
    if (link) Object.assign(document.createElement('a'), { href: link.url, download: '' }).click();
    else refresh();
  }

  const failure = error !== undefined && <ErrorNotice error={error} retry={refresh} />;
  if (!job) return failure || <Loading />;
  const facts = [time(job.createdAt), job.bytes !== undefined && bytes(job.bytes), `${job.from} → ${job.to}`];
  return (
    <section class="card stack" aria-labelledby="corpora-job">
      <header class="row spread">
        <div class="stack tight">
          <h2 id="corpora-job">{job.name}</h2>
          <p class="row tight" role="status">
            <JobStatus status={job.status} />
            <span class="hint">{facts.filter(Boolean).join(' · ')}</span>
          </p>
        </div>
        {job.download && (
          <button type="button" class="button" onClick={() => download().catch(setDownloadError)}>
            {t.download} <span class="hint">{bytes(job.download.bytes)}</span>
          </button>
        )}
      </header>
      {failure}
      {downloadError !== undefined && <ErrorNotice error={downloadError} />}
      {job.status === 'awaiting-upload' && <p class="notice">{t.notArrived}</p>}
      {isUnderWay(job) && <Progress {...job} />}
      {job.status === 'failed' && <Failure error={job.error} />}
      {job.status === 'succeeded' && !job.download && <p class="notice warning">{t.deleted}</p>}
      {job.summary && <Summary summary={job.summary} />}
    </section>
  );
}
