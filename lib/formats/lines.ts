import { LimitError } from '../document/errors.ts';

export const MAX_LINE_LENGTH: number = 1_000_000;

/** The lines of a text, a batch for each chunk, without their LF, CRLF or CR. */
export async function* readLines(chunks: AsyncIterable<string>, file: string): AsyncGenerator<string[]> {
  let rest = '';
  let count = 0;
  let afterReturn = false;
  for await (const chunk of chunks) {
    if (chunk === '') continue;
    const text = afterReturn && chunk.startsWith('\n') ? chunk.slice(1) : chunk;
    afterReturn = chunk.endsWith('\r');
    const lines = text.split(text.includes('\r') ? /\r\n?|\n/ : '\n');
    lines[0] = rest + lines[0];
    const tooLong = lines.findIndex((line) => line.length > MAX_LINE_LENGTH);
    if (tooLong >= 0) {
      throw new LimitError(
        `${file}:${count + tooLong + 1}: the line is longer than ${MAX_LINE_LENGTH} characters. ` +
          'If this is raw text, use --from text.',
      );
    }
    rest = lines.pop() ?? '';
    count += lines.length;
    yield lines;
  }
  if (rest) yield [rest];
}
