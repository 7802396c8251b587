import { KERNELS } from './binary.ts';

export interface Kernels {
  scoreThreeWays(job: number): void;
  scoreChoice(job: number, sharedCount: number, size: number): void;
}

// Node's types leave WebAssembly to the DOM's, which this project does without.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Memory: new (pages: { initial: number }) => { readonly buffer: ArrayBuffer };
  Instance: new (module: object, imports: object) => { readonly exports: Kernels };
};

const PAGE = 65_536;
const CACHE_LINE = 64;

let compiled: object | undefined;

/** A memory that the kernels can reach, handed out in pieces. It lives as long as its arrays do. */
export class Workspace {
  readonly kernels: Kernels;
  private readonly buffer: ArrayBuffer;
  private used: number = 0;

  /** There is room for tables of this size, and for a page of small arrays. */
  constructor(tableBytes: number) {
    const memory = new WebAssembly.Memory({ initial: Math.ceil(tableBytes / PAGE) + 1 });
    compiled ??= new WebAssembly.Module(Buffer.from(KERNELS, 'base64'));
    this.kernels = new WebAssembly.Instance(compiled, { host: { memory } }).exports;
    this.buffer = memory.buffer;
  }

  integers(length: number): Int32Array {
    return new Int32Array(this.buffer, this.take(4 * length), length);
  }

  /** Copies the arrays in, end to end, and returns their address. */
  copy(...arrays: ArrayBufferView[]): number {
    const address = this.take(arrays.reduce((total, { byteLength }) => total + byteLength, 0));
    let end = address;
    for (const { buffer, byteOffset, byteLength } of arrays) {
      new Uint8Array(this.buffer).set(new Uint8Array(buffer, byteOffset, byteLength), end);
      end += byteLength;
    }
    return address;
  }

  private take(bytes: number): number {
    const address = this.used;
    this.used += Math.ceil(bytes / CACHE_LINE) * CACHE_LINE;
    return address;
  }
}
