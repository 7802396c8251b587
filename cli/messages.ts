import { inert } from '../lib/formats/inert.ts';

const MAX_LENGTH = 1000;

/** One line on standard error. It may quote the input, so it is made inert and a long one loses its middle. */
export function say(message: string): void {
  const half = MAX_LENGTH / 2;
  const short = message.length > MAX_LENGTH ? `${message.slice(0, half)}…${message.slice(-half)}` : message;
  process.stderr.write(`lexema: ${inert(short).replaceAll('\n', ' ')}\n`);
}
