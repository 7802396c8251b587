import { useLayoutEffect } from 'preact/hooks';

/** By `KeyboardEvent.key` in lower case. Ctrl+Z and Cmd+Z count as `u`. */
export type Keys = Readonly<Record<string, (() => void) | undefined>>;

export function useKeys(keys: Keys): void {
  useLayoutEffect(() => {
    function press(event: KeyboardEvent): void {
      const target = event.target as Element;
      const key = event.key.toLowerCase();
      if (event.altKey || target.closest('input, textarea, select')) return;
      if (key === 'enter' && target.closest('button, a')) return;
      const undoes = key === 'z' && !event.shiftKey;
      const act = event.ctrlKey || event.metaKey ? undoes && keys.u : keys[key];
      if (!act) return;
      event.preventDefault();
      // A key held down must not label lines that nobody has read.
      if (!event.repeat || key.startsWith('arrow')) act();
    }
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  });
}
