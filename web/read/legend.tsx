import type { JSX } from 'preact';
import { useMessages } from '../i18n.ts';
import { MESSAGES } from './messages.ts';
import type { Sentence } from './tagged.ts';

export function Legend(props: { readonly sentences: readonly Sentence[]; readonly lvcs: number }): JSX.Element {
  const { found, legend } = useMessages(MESSAGES);
  const senses = props.sentences.flatMap(({ tokens }) => tokens).filter(({ sense }) => sense).length;
  return (
    <div class="reader-legend row spread hint">
      <p role="status">{found(senses, props.lvcs)}</p>
      <p class="row" aria-hidden="true">
        <span class="word-sense">{legend.sense}</span>
        <span class="word-lvc">{legend.lvc}</span>
        <span class="word-evidence">{legend.evidence}</span>
        <span>{legend.doubt}</span>
        <span>{legend.yours}</span>
      </p>
    </div>
  );
}
