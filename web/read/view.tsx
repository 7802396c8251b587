import type { JSX } from 'preact';

export function ReadView(): JSX.Element {
  return <h1>Read</h1>;
}
