import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { TextDecoder } from 'node:util';
import { createGunzip } from 'node:zlib';
import { errorAtLine, InputError } from '../document/errors.ts';

export interface DecodeOptions {
  /** The name that messages use. */
  readonly file: string;
  /** A WHATWG label such as `windows-1250`. UTF-8 by default. */
  readonly encoding?: string;
  /** Keep a leading byte order mark, so that offsets count it. */
  readonly keepBom?: boolean;
  /** The number of the first line, if the bytes are a part of a file. */
  readonly firstLine?: number;
}

const FILE_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: 'no such file or folder. Check the path.',
  ENOTDIR: 'no such file or folder. Check the path.',
  EISDIR: 'this is a folder. Name a file.',
  EACCES: 'permission denied.',
  EROFS: 'the disk is read-only.',
  ENOSPC: 'the disk is full.',
  Z_DATA_ERROR: 'this is not valid gzip data. If the file is not compressed, take .gz off its name.',
  Z_BUF_ERROR: 'the gzip data ends early. The file was probably cut short; copy it again.',
};

/** Turns a system error that the user can mend into an `InputError`, and returns any other as it is. */
export function explainFileError(error: unknown, file: string): unknown {
  const fault = FILE_FAULTS[(error as NodeJS.ErrnoException | undefined)?.code ?? ''];
  return fault ? new InputError(`${file}: ${fault}`) : error;
}

/** The bytes of a file, unpacked if its name ends in `.gz`. `stored` gives them as they lie on the disk. */
export async function* openBytes(path: string, stored?: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  try {
    const bytes = stored ?? createReadStream(path);
    // The pipeline hands any failure to its last stream, whose iterator throws it.
    yield* /\.gz$/i.test(path) ? pipeline(bytes, createGunzip(), () => {}) : bytes;
  } catch (error) {
    throw explainFileError(error, path);
  }
}

function createDecoder(encoding: string, keepBom: boolean): TextDecoder {
  try {
    return new TextDecoder(encoding, { fatal: true, ignoreBOM: keepBom });
  } catch {
    throw new InputError(`Unknown --encoding "${encoding}". Try utf-8, utf-16le, windows-1250 or iso-8859-2.`);
  }
}

function countLineFeeds(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

function endOfLine(bytes: Uint8Array, start: number, decoder: TextDecoder): number {
  const at = bytes.indexOf(0x0a, start);
  return at < 0 ? bytes.length : at + (decoder.encoding === 'utf-16le' ? 2 : 1);
}

/** How many lines come before the first bad byte. The bytes start at the start of a line. */
function countSoundLines(bytes: Uint8Array, decoder: TextDecoder): number {
  let count = 0;
  try {
    for (let start = 0, end = 0; start < bytes.length; start = end) {
      end = endOfLine(bytes, start, decoder);
      count += countLineFeeds(decoder.decode(bytes.subarray(start, end), { stream: true }));
    }
  } catch {
    // This is the line that was sought.
  }
  return count;
}

export async function* decodeText(
  bytes: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  options: DecodeOptions,
): AsyncGenerator<string> {
  const { file, encoding = 'utf-8', keepBom = false } = options;
  const decoder = createDecoder(encoding, keepBom);
  let line = options.firstLine ?? 1;
  const decode = (piece?: Uint8Array, startsLine: boolean = false): string => {
    try {
      const text = decoder.decode(piece, { stream: piece !== undefined });
      line += countLineFeeds(text);
      return text;
    } catch {
      throw errorAtLine(
        file,
        line + (piece && startsLine ? countSoundLines(piece, createDecoder(encoding, keepBom)) : 0),
        `this is not valid ${encoding} text. ` +
          'Name its encoding with --encoding, such as windows-1250, iso-8859-2 or utf-16le.',
      );
    }
  };
  for await (const chunk of bytes) {
    // The first line may finish a character of the chunk before, so a fault is sought only past it.
    const end = endOfLine(chunk, 0, decoder);
    yield decode(chunk.subarray(0, end)) + decode(chunk.subarray(end), true);
  }
  const rest = decode();
  if (rest) yield rest;
}

export function openText(path: string, encoding?: string): AsyncIterable<string> {
  return decodeText(openBytes(path), { file: path, encoding });
}
