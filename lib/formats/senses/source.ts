import { LimitError } from '../../document/errors.ts';
import type { SenseLine } from '../../document/sense-line.ts';
import { decodeText } from '../decode.ts';

export const MAX_SENSE_FILE_BYTES: number = 200_000_000;

export interface LocatedLine extends SenseLine {
  /** Such as `lines.tsv:12`, for messages. */
  readonly location: string;
}

/** A whole file, unpacked but not yet decoded. */
export interface SourceFile {
  /** The name that messages use. */
  readonly file: string;
  readonly bytes: Buffer;
  readonly encoding?: string;
}

export function tooLarge(file: string): LimitError {
  return new LimitError(`${file}: this is larger than ${MAX_SENSE_FILE_BYTES / 1e6} MB unpacked. Split it into parts.`);
}

export async function readSource(
  chunks: AsyncIterable<Uint8Array>,
  file: string,
  encoding?: string,
): Promise<SourceFile> {
  const parts: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > MAX_SENSE_FILE_BYTES) throw tooLarge(file);
    parts.push(chunk);
  }
  return { file, bytes: Buffer.concat(parts), encoding };
}

export async function textOf({ file, bytes, encoding }: SourceFile): Promise<string> {
  let text = '';
  for await (const part of decodeText([bytes], { file, encoding })) text += part;
  return text;
}

export const LINE_BREAK: RegExp = /\r\n?|\n/;
