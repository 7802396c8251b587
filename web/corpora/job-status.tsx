import type { JSX } from 'preact';
import type { Job } from '../../lib/client/index.ts';
import { Status, type Tone } from '../components/status.tsx';
import { useMessages } from '../i18n.ts';
import { MESSAGES } from './messages.ts';

const TONES: Record<Job['status'], Tone> = {
  'awaiting-upload': 'plain',
  queued: 'accent',
  planning: 'accent',
  tagging: 'accent',
  succeeded: 'good',
  failed: 'danger',
};

export const hasEnded = ({ status }: Pick<Job, 'status'>): boolean => status === 'succeeded' || status === 'failed';
export const isUnderWay = (job: Pick<Job, 'status'>): boolean => !hasEnded(job) && job.status !== 'awaiting-upload';

export function JobStatus({ status }: Pick<Job, 'status'>): JSX.Element {
  return <Status tone={TONES[status]}>{useMessages(MESSAGES).status[status]}</Status>;
}
