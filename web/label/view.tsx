import type { JSX } from 'preact';

export function LabelView(): JSX.Element {
  return <h1>Label</h1>;
}
