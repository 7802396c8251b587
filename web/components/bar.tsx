import type { JSX } from 'preact';
import './bar.css';

/** Illustrates a figure that is written beside it. `share` is from 0 to 1. */
export function Bar({ share, muted = false }: { share: number; muted?: boolean }): JSX.Element {
  return (
    <svg class={muted ? 'share-bar share-bar-muted' : 'share-bar'} aria-hidden="true">
      <rect width={`${100 * share}%`} height="100%" rx="3" />
    </svg>
  );
}
