import type { JSX } from 'preact';
import type { Input } from '../../lib/client/index.ts';
import { useApp } from '../app-context.ts';
import { ErrorNotice, Loading } from '../components/index.ts';
import { percent, useMessages } from '../i18n.ts';
import { useAsync } from '../use-async.ts';
import { MESSAGES } from './messages.ts';
import type { Place, Token } from './tagged.ts';
import type { Corrections } from './use-corrections.ts';

interface Props {
  readonly word: Token;
  readonly place: Place;
  readonly corrections: Corrections;
}

export function SenseList({ word, place, corrections }: Props): JSX.Element {
  const { client, lang, locale, scopes } = useApp();
  const t = useMessages(MESSAGES);
  const entry = useAsync(async () => {
    if (!/\p{L}/u.test(word.text)) return undefined;
    const pos = word.upos as Input<'listLemmas'>['pos'];
    const { items } = await client.listLemmas({ lang, lemma: word.lexeme ?? word.lemma, pos, limit: 1 });
    return items.length > 0 ? client.getLemma(items[0].id) : undefined;
  }, [word]);
  const lemma = entry.value;
  const ranked = word.sense ? [word.sense, ...word.sense.alternatives] : [];
  const unranked = lemma?.senses.filter(({ id }) => !ranked.some((sense) => sense.id === id)) ?? [];
  const senses: { id: string; gloss: string; probability?: number }[] = [...ranked, ...unranked];
  const chosen = corrections.senses[word.start];
  const mayCorrect = scopes.includes('annotate');
  return (
    <section class="stack tight">
      <h3>{t.senses}</h3>
      {senses.map(({ id, gloss, probability }) => (
        <button
          type="button"
          key={id}
          class="reader-sense"
          aria-pressed={id === (chosen ?? word.sense?.id)}
          disabled={!mayCorrect || !lemma}
          onClick={() => lemma && corrections.setSense(place, lemma, id)}
        >
          <strong>
            {id} {id === chosen && <span class="badge accent">{t.yours}</span>}
          </strong>
          <span class="number">{probability !== undefined && percent(probability, locale, 1)}</span>
          {gloss && <span class="hint">{gloss}</span>}
          {probability !== undefined && <progress value={probability} aria-hidden="true" />}
        </button>
      ))}
      {entry.error !== undefined && <ErrorNotice error={entry.error} retry={entry.reload} />}
      {senses.length === 0 && entry.loading && <Loading />}
      {senses.length === 0 && !entry.loading && entry.error === undefined && (
        <p class="hint">
          {t.noSenses} {mayCorrect && <a href="#/label">{t.teach}</a>}
        </p>
      )}
      {mayCorrect && senses.length > 0 && (
        <p class="hint row spread tight">
          <span role="status">{chosen === undefined ? t.correctHelp : t.learnt}</span>
          {lemma && chosen !== undefined && (
            <button type="button" class="button small quiet" onClick={() => corrections.setSense(place, lemma)}>
              {t.undo}
            </button>
          )}
        </p>
      )}
    </section>
  );
}
