import { randomUUID } from 'node:crypto';
import { rmSync, type Stats, statSync } from 'node:fs';
import { open, realpath, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { InputError } from '../lib/document/errors.ts';
import { explainFileError } from '../lib/formats/decode.ts';
import { inert } from '../lib/formats/inert.ts';
import type { Output } from '../lib/formats/writer.ts';

type Chunks = AsyncIterable<Output> | Iterable<Output>;

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Runs the work, and removes the file if a signal ends the process meanwhile. */
async function removingOnSignal(path: string, work: () => Promise<void>): Promise<void> {
  const stop = (signal: NodeJS.Signals): void => {
    rmSync(path, { force: true });
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.once(signal, stop);
  try {
    await work();
  } finally {
    for (const signal of SIGNALS) process.off(signal, stop);
  }
}

async function replaceFile(path: string, old: Stats | undefined, chunks: Chunks): Promise<void> {
  const target = old ? await realpath(path) : path;
  const draft = join(dirname(target), `.lexema-${randomUUID()}.tmp`);
  await removingOnSignal(draft, async () => {
    const file = await open(draft, 'wx', old?.mode);
    const save = (data: Chunks): Promise<void> => writeFile(file, data);
    try {
      if (old) await file.chmod(old.mode);
      await (/\.gz$/i.test(path) ? pipeline(chunks, createGzip(), save) : save(chunks));
      await file.sync();
      await file.close();
      await rename(draft, target);
    } finally {
      await file.close();
      await rm(draft, { force: true });
    }
  });
}

/** Writes to standard output, or to a file that appears only when it is whole. */
export async function writeOutput(chunks: Chunks, path?: string): Promise<void> {
  if (path === undefined) return pipeline(chunks, process.stdout, { end: false });
  try {
    const old = statSync(path, { throwIfNoEntry: false });
    // A device or a named pipe must be written to, not replaced.
    await (old && !old.isFile() ? writeFile(path, chunks) : replaceFile(path, old, chunks));
  } catch (error) {
    throw explainFileError(error, path);
  }
}

/** For a terminal. */
export async function* madeInert(chunks: AsyncIterable<Output>): AsyncGenerator<string> {
  for await (const chunk of chunks) yield inert(chunk.toString());
}

export function refuseToOverwrite(input: Stats, output: string): void {
  const target = statSync(output, { throwIfNoEntry: false });
  if (target?.isFile() && target.ino === input.ino && target.dev === input.dev) {
    throw new InputError(`${output}: this is also an input, and would be lost. Give -o another name.`);
  }
}
