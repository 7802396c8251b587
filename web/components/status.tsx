import type { JSX } from 'preact';

const SIGNS = { good: '✓', danger: '✕', accent: '…', plain: '–' } as const;

export type Tone = keyof typeof SIGNS;

/** A state in words, with a sign, so that its colour is never all there is. */
export function Status({ tone, children }: { tone: Tone; children: string }): JSX.Element {
  return (
    <span class={`badge ${tone}`}>
      <span aria-hidden="true">{SIGNS[tone]} </span>
      {children}
    </span>
  );
}
