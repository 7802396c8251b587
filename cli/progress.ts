import { say } from './messages.ts';

export interface Progress {
  /** So many more bytes of input have been read. */
  advance(bytes: number): void;
  /** A message, on a line of its own. */
  say(message: string): void;
  stop(): void;
}

/** A smaller input is done before a bar could be read. */
const MIN_BYTES = 500_000;

/** A bar on standard error. With no total, as for a pipe, it shows only how much has been read. */
export async function showProgress(total: number | undefined): Promise<Progress | undefined> {
  if (!process.stderr.isTTY || (total !== undefined && total < MIN_BYTES)) return undefined;
  const { SingleBar, Format } = (await import('cli-progress')).default;
  const format = total ? '{bar} {percentage}%  {eta_formatted} left' : '{megabytes} MB read in {duration_formatted}';
  const bar = new SingleBar({
    format,
    barCompleteChar: '█',
    barIncompleteChar: '░',
    barsize: 30,
    etaBuffer: 500,
    // There is no estimate at first.
    formatTime: (seconds, options, step) => (seconds > 0 ? Format.TimeFormat(seconds, options, step) : '…'),
    clearOnComplete: true,
    // Otherwise wrapping is switched off, and stays off after Ctrl-C.
    linewrap: true,
  });
  let read = 0;
  return {
    advance(bytes: number): void {
      read += bytes;
      if (bar.isActive) bar.update(read, { megabytes: (read / 1e6).toFixed(1) });
      else if (read >= (total ? 1 : MIN_BYTES)) bar.start(total ?? Number.MAX_SAFE_INTEGER, read, { megabytes: '0.5' });
    },
    say(message: string): void {
      if (bar.isActive) process.stderr.write('\r\x1b[K');
      say(message);
    },
    stop: () => bar.stop(),
  };
}
