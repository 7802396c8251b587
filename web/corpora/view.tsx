import type { JSX } from 'preact';

export function CorporaView(): JSX.Element {
  return <h1>Corpora</h1>;
}
