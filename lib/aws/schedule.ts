import { digestOf } from '../storage/keys.ts';

const LAST_TIME = 36 ** 9 - 1;

/** The same for each delivery of one event, and sorted among other runs as `newRunId` would be at that time. */
export function scheduledRunId(time: string, lang: string): string {
  return (LAST_TIME - Date.parse(time)).toString(36) + digestOf(lang).slice(0, 12);
}
