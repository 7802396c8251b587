import type { JSX } from 'preact';
import { useApp } from '../app-context.ts';
import { useMessages } from '../i18n.ts';
import { RUN_MESSAGES } from './run-messages.ts';
import type { Model } from './types.ts';

/** A sense model is named by its lemma and part of speech, as in `bank NOUN`. */
export const lemmaOf = (model: string): string => model.replace(/ \S+$/, '');

export function ModelName({ kind, model }: Pick<Model, 'kind' | 'model'>): JSX.Element {
  const { lang } = useApp();
  const t = useMessages(RUN_MESSAGES);
  if (kind === 'lvc') return <span class="train-name">{t.lvc}</span>;
  const lemma = lemmaOf(model);
  return (
    <span class="train-name" lang={lang}>
      {lemma} <small>{model.slice(lemma.length + 1)}</small>
    </span>
  );
}
