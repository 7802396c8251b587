import { LimitError } from '../document/errors.ts';

const MAX_LINE_LENGTH = 1_000_000;

export interface LineOptions {
  readonly firstLine?: number;
  /** Leave the CR of a CRLF on its line. */
  readonly keepReturns?: boolean;
}

/** The lines of a text, a batch for each chunk, without their LF, CRLF or CR. */
export async function* readLines(
  chunks: AsyncIterable<string>,
  file: string,
  { firstLine = 1, keepReturns = false }: LineOptions = {},
): AsyncGenerator<string[]> {
  const breaks = keepReturns ? /\r(?!\n)|\n/ : /\r\n?|\n/;
  let rest = '';
  let count = firstLine - 1;
  let heldReturn = '';
  for await (const chunk of chunks) {
    if (chunk === '') continue;
    // A CR at the end of a chunk may be half of a CRLF.
    const text = heldReturn + (chunk.endsWith('\r') ? chunk.slice(0, -1) : chunk);
    heldReturn = chunk.endsWith('\r') ? '\r' : '';
    const lines = text.split(text.includes('\r') ? breaks : '\n');
    lines[0] = rest + lines[0];
    const tooLong = lines.findIndex((line) => line.length > MAX_LINE_LENGTH);
    if (tooLong >= 0) {
      throw new LimitError(
        `${file}:${count + tooLong + 1}: the line is longer than ${MAX_LINE_LENGTH} characters. ` +
          'If this is raw text, read it with lexema tag --from text.',
      );
    }
    rest = lines.pop() ?? '';
    count += lines.length;
    yield lines;
  }
  if (rest || heldReturn) yield [rest];
}
