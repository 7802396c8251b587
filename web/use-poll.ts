import { useEffect, useState } from 'preact/hooks';

const RETRY_MILLISECONDS = 5000;

export interface Polled<Value> {
  /** The last answer. It stays through a failure and a refresh, so that the page does not flicker. */
  readonly value?: Value;
  readonly error?: unknown;
  refresh(): void;
}

/** Loads what `key` names, and again after `delayAfter` milliseconds, until that gives none. */
export function usePoll<Value>(
  key: string,
  load: () => Promise<Value>,
  delayAfter?: (value: Value) => number | undefined,
): Polled<Value> {
  const [state, setState] = useState<{ key: string; value?: Value; error?: unknown }>({ key });
  const [round, setRound] = useState(0);
  useEffect(() => {
    let [isOver, timer] = [false, 0];
    async function ask(): Promise<void> {
      let delay: number | undefined = RETRY_MILLISECONDS;
      try {
        const value = await load();
        if (!isOver) setState({ key, value });
        delay = delayAfter?.(value);
      } catch (error) {
        if (!isOver) setState((old) => ({ key, value: old.key === key ? old.value : undefined, error }));
      }
      if (!isOver && delay !== undefined) timer = window.setTimeout(ask, delay);
    }
    void ask();
    return () => {
      isOver = true;
      clearTimeout(timer);
    };
  }, [key, round]);
  return { ...(state.key === key && state), refresh: () => setRound((old) => old + 1) };
}
