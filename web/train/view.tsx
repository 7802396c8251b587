import type { JSX } from 'preact';

export function TrainView(): JSX.Element {
  return <h1>Train</h1>;
}
