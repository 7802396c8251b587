import { useEffect, useState } from 'preact/hooks';
import { type Client, type Input, ProblemError } from '../lib/client/index.ts';

const PREFIX = 'lexema.1.outbox.';
const RETRY_MILLISECONDS = 3000;
const TIMEOUT_MILLISECONDS = 40_000;
const REFUSALS = [400, 403, 404, 409, 413];

export type Annotations = Input<'addAnnotations'>;

/** `retract` deletes the annotations of these contexts, so an undo needs no id and can wait behind its `add`. */
export interface Write {
  readonly action: 'add' | 'retract';
  readonly body: Annotations;
}

export interface Entry extends Write {
  readonly key: string;
  /** Why the server will not take it. It stays until the user retries or discards it. */
  readonly refusal?: string;
}

export interface Outbox {
  /** Oldest first. */
  readonly pending: readonly Entry[];
  readonly refused: readonly Entry[];
  /** The last attempt failed, and another will follow. */
  readonly stalled: boolean;
}

const listeners = new Set<() => void>();
let sender: Client | undefined;
let stalled = false;
let lastStamp = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

/** Each write has a storage key of its own, so that two tabs cannot overwrite each other's. */
export function readOutbox(): Outbox {
  const entries = Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX))
    .sort()
    .flatMap((key): Entry[] => JSON.parse(localStorage.getItem(key) ?? 'null') ?? []);
  const pending = entries.filter(({ refusal }) => refusal === undefined);
  return { pending, refused: entries.filter(({ refusal }) => refusal !== undefined), stalled };
}

function announce(): void {
  for (const listener of listeners) listener();
}

function keep(entry: Entry): void {
  localStorage.setItem(entry.key, JSON.stringify(entry));
  announce();
}

export function discard({ key }: Entry): void {
  localStorage.removeItem(key);
  announce();
}

/** Gives the reason if the server refuses it, and throws if it is worth trying again. */
async function send(client: Client, { action, body }: Write): Promise<string | undefined> {
  try {
    const { ids, notes } = await client.addAnnotations(body);
    if (action === 'add') return ids.includes(null) ? notes.join(' ') : undefined;
    for (const id of ids) if (id) await client.deleteAnnotation(id);
    return undefined;
  } catch (error) {
    if (error instanceof ProblemError && REFUSALS.includes(error.status)) return error.message;
    throw error;
  }
}

async function drain(): Promise<void> {
  clearTimeout(timer);
  try {
    for (let [entry] = readOutbox().pending; entry && sender; [entry] = readOutbox().pending) {
      const refusal = await send(sender.withSignal(AbortSignal.timeout(TIMEOUT_MILLISECONDS)), entry);
      stalled = false;
      if (refusal === undefined) discard(entry);
      else keep({ ...entry, refusal });
    }
    stalled = false;
  } catch {
    stalled = true;
    timer = setTimeout(flush, RETRY_MILLISECONDS);
  }
  announce();
}

/** Tries to send all that waits, in order and from one tab at a time. Never rejects: see `readOutbox` for what is left. */
export async function flush(): Promise<void> {
  await navigator.locks.request(PREFIX, drain);
}

/** The write is on disk when this returns. It throws if the browser's storage is full. */
export function enqueue(write: Write): void {
  lastStamp = Math.max(Date.now(), lastStamp + 1);
  keep({ ...write, key: `${PREFIX}${lastStamp}.${crypto.randomUUID()}` });
  void flush();
}

export function retry(entry: Entry): void {
  keep({ ...entry, refusal: undefined });
  void flush();
}

/** The shell calls this once it has a client that may annotate. */
export function connectOutbox(client: Client | undefined): void {
  sender = client;
  void flush();
}

export function useOutbox(): Outbox {
  const [outbox, setOutbox] = useState(readOutbox);
  useEffect(() => {
    const update = (): void => setOutbox(readOutbox());
    listeners.add(update);
    addEventListener('storage', update);
    update();
    return () => {
      listeners.delete(update);
      removeEventListener('storage', update);
    };
  }, []);
  return outbox;
}
