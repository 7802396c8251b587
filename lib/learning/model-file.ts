import { InputError } from '../document/errors.ts';

/*
 * "LXMA", the format version and the header's length as little-endian 32-bit integers, a JSON header, then typed
 * arrays at 8-byte boundaries. The arrays are used in place, so opening a model parses only its header.
 */

const MAGIC = 0x414d584c;
const FORMAT_VERSION = 1;
const PREAMBLE_BYTES = 12;

const ARRAY_TYPES = { Int8Array, Uint8Array, Int16Array, Uint16Array, Int32Array, Float32Array } as const;
type ArrayType = keyof typeof ARRAY_TYPES;
export type ModelArray = Int8Array | Uint8Array | Int16Array | Uint16Array | Int32Array | Float32Array;

/** Plain JSON data, with typed arrays at any depth. */
export type ModelData = object;

/** What a model is, and the version of the features that it was trained on. */
export interface ModelKind {
  readonly name: string;
  readonly version: number;
}

interface ArrayReference {
  readonly $array: ArrayType;
  readonly offset: number;
  readonly length: number;
}

const align = (bytes: number): number => Math.ceil(bytes / 8) * 8;

function arrayTypeOf(value: unknown): ArrayType | undefined {
  if (!ArrayBuffer.isView(value)) return undefined;
  return (Object.keys(ARRAY_TYPES) as ArrayType[]).find((type) => value instanceof ARRAY_TYPES[type]);
}

export function encodeModel(kind: ModelKind, data: ModelData): Uint8Array {
  const arrays: [offset: number, array: ModelArray][] = [];
  let size = 0;
  const json = JSON.stringify({ kind, data }, function (this: Record<string, unknown>, key, value): unknown {
    // `value` has been through toJSON, which turns a Buffer into a list of numbers.
    const type = arrayTypeOf(this[key]);
    if (!type) return value;
    const array = this[key] as ModelArray;
    const reference: ArrayReference = { $array: type, offset: size, length: array.length };
    arrays.push([size, array]);
    size = align(size + array.byteLength);
    return reference;
  });
  const header = new TextEncoder().encode(json);
  const body = align(PREAMBLE_BYTES + header.length);
  const bytes = new Uint8Array(body + size);
  bytes.set(new Uint8Array(Uint32Array.of(MAGIC, FORMAT_VERSION, header.length).buffer));
  bytes.set(header, PREAMBLE_BYTES);
  for (const [offset, array] of arrays) {
    bytes.set(new Uint8Array(array.buffer, array.byteOffset, array.byteLength), body + offset);
  }
  return bytes;
}

export function decodeModel<Data extends ModelData>(kind: ModelKind, file: Uint8Array): Data {
  const bytes = file.byteOffset % 8 === 0 ? file : new Uint8Array(file);
  const damaged = (): InputError =>
    new InputError(`This ${kind.name} model is cut short or is not a Lexema model. Reinstall or retrain it.`);
  if (bytes.length < PREAMBLE_BYTES) throw damaged();
  const [magic, format, headerLength] = new Uint32Array(bytes.buffer, bytes.byteOffset, 3);
  const body = align(PREAMBLE_BYTES + headerLength);
  if (magic !== MAGIC || body > bytes.length) throw damaged();
  if (format !== FORMAT_VERSION) {
    throw new InputError(`This ${kind.name} model has file format ${format}, from a later release. Upgrade Lexema.`);
  }
  const json = new TextDecoder().decode(bytes.subarray(PREAMBLE_BYTES, PREAMBLE_BYTES + headerLength));
  const header: { kind: ModelKind; data: Data } = JSON.parse(json);
  if (header.kind.name !== kind.name || header.kind.version !== kind.version) {
    throw new InputError(
      `Expected a ${kind.name} model of version ${kind.version}, but this is a ${header.kind.name} model ` +
        `of version ${header.kind.version}. Retrain it.`,
    );
  }
  const attachArrays = (node: Record<string, unknown>): void => {
    for (const [key, value] of Object.entries(node)) {
      if (typeof value !== 'object' || value === null) continue;
      if (!('$array' in value)) {
        attachArrays(value as Record<string, unknown>);
        continue;
      }
      const { $array, offset, length } = value as ArrayReference;
      const View = ARRAY_TYPES[$array];
      if (body + offset + length * View.BYTES_PER_ELEMENT > bytes.length) throw damaged();
      node[key] = new View(bytes.buffer as ArrayBuffer, bytes.byteOffset + body + offset, length);
    }
  };
  attachArrays(header.data as Record<string, unknown>);
  return header.data;
}

/** Packs strings that hold no line break into one array, to be unpacked only when needed. */
export function packStrings(strings: readonly string[]): Uint8Array {
  return new TextEncoder().encode(strings.map((text) => `${text}\n`).join(''));
}

export function unpackStrings(packed: Uint8Array): string[] {
  return new TextDecoder('utf-8', { ignoreBOM: true }).decode(packed).split('\n').slice(0, -1);
}
