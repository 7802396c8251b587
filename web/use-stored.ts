import { useState } from 'preact/hooks';

const PREFIX = 'lexema.1.';

/** State that outlives a reload: in this tab only, or with `localStorage` in this browser. The name must not change. */
export function useStored<Value>(
  name: string,
  initial: Value,
  storage: Storage = sessionStorage,
): [Value, (value: Value) => void] {
  const [value, setValue] = useState<Value>(() => JSON.parse(storage.getItem(PREFIX + name) ?? 'null') ?? initial);
  function store(next: Value): void {
    setValue(() => next);
    try {
      storage.setItem(PREFIX + name, JSON.stringify(next ?? null));
    } catch {
      // Too large to keep. An older value must not come back in its place.
      storage.removeItem(PREFIX + name);
    }
  }
  return [value, store];
}
