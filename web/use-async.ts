import { useEffect, useState } from 'preact/hooks';

export interface Async<Value> {
  /** The last value stays while the next one loads. */
  readonly value?: Value;
  readonly error?: unknown;
  readonly loading: boolean;
  reload(): void;
}

/** Loads on mounting and whenever an input changes. An answer that has been overtaken is dropped. */
export function useAsync<Value>(
  load: (signal: AbortSignal) => Promise<Value>,
  inputs: readonly unknown[],
): Async<Value> {
  const [state, setState] = useState<Omit<Async<Value>, 'reload'>>({ loading: true });
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    const stop = new AbortController();
    setState(({ value }) => ({ value, loading: true }));
    load(stop.signal).then(
      (value) => stop.signal.aborted || setState({ value, loading: false }),
      (error: unknown) => stop.signal.aborted || setState({ error, loading: false }),
    );
    return () => stop.abort();
  }, [...inputs, attempt]);
  return { ...state, reload: () => setAttempt((count) => count + 1) };
}
