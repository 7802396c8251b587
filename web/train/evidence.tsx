import type { JSX } from 'preact';
import type { Answer, Client } from '../../lib/client/index.ts';
import { type Lang, useApp } from '../app-context.ts';
import { Bar } from '../components/bar.tsx';
import { ErrorNotice, Loading } from '../components/index.ts';
import { useMessages } from '../i18n.ts';
import { useAsync } from '../use-async.ts';
import { MODEL_MESSAGES } from './model-messages.ts';
import { lemmaOf } from './model-name.tsx';
import type { Model } from './types.ts';

const CLUES_A_SENSE = 6;

type Senses = Answer<'lemmaEvidence'>['senses'];

/** `Case=Ine|Number=Sing` reads better as `Ine Sing`. A bare `Yes` or `3` would say nothing, so those keep their names. */
const withoutFeatureNames = (tag: string): string => tag.replace(/\b\w+=(?!Yes|\d)/g, '').replaceAll('|', ' ');

async function evidenceOf(client: Client, lang: Lang, model: string): Promise<Senses> {
  const { items } = await client.listLemmas({ lang, lemma: lemmaOf(model) });
  const lemma = items.find(({ name }) => name === model);
  return lemma ? (await client.lemmaEvidence(lemma.id, { count: CLUES_A_SENSE })).senses : [];
}

export function Evidence({ model: { model, live } }: { model: Model }): JSX.Element {
  const { client, lang, locale } = useApp();
  const t = useMessages(MODEL_MESSAGES);
  const { value: senses, error, reload } = useAsync(() => evidenceOf(client, lang, model), [model, live]);
  const strongest = Math.max(0.001, ...(senses ?? []).map(({ evidence }) => evidence.at(0)?.weight ?? 0));
  return (
    <section class="card stack">
      <h3>{t.evidence}</h3>
      <p class="hint">{senses?.length === 0 ? t.noLiveModel : t.evidenceHint}</p>
      {error !== undefined ? <ErrorNotice error={error} retry={reload} /> : !senses && <Loading />}
      <div class="train-senses">
        {senses?.map(({ id, gloss, evidence }) => (
          <div key={id}>
            <h4>
              {id} <small>{gloss}</small>
            </h4>
            <ol>
              {evidence.length === 0 && <li class="hint">{t.noEvidence}</li>}
              {evidence.map(({ kind, value, weight }) => (
                <li key={`${kind} ${value}`}>
                  <span>
                    <span class="text" lang={lang}>
                      {kind === 'category' ? withoutFeatureNames(value) : value}
                    </span>{' '}
                    <small>{t.kinds[kind] ?? kind}</small>
                  </span>
                  <Bar share={weight / strongest} />
                  <small title={t.weight}>
                    {weight.toLocaleString(locale, { minimumFractionDigits: 2, maximumFractionDigits: 2 })}
                  </small>
                </li>
              ))}
            </ol>
          </div>
        ))}
      </div>
    </section>
  );
}
