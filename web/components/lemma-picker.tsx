import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Answer } from '../../lib/client/index.ts';
import { useApp } from '../app-context.ts';
import { useMessages } from '../i18n.ts';
import { useAsync } from '../use-async.ts';
import { ErrorNotice, Loading } from './states.tsx';

const SHOWN = 18;
const LONGEST_SEARCH = 200;

export type LemmaSummary = Answer<'listLemmas'>['items'][number];

const MESSAGES = {
  en: {
    search: 'Find a lemma',
    none: 'No lemma matches.',
    more: (count: number) => `${count} more: type to narrow the list.`,
    yours: 'yours',
    create: (lemma: string) => `Create “${lemma}”`,
  },
  hu: {
    search: 'Lemma keresése',
    none: 'Nincs ilyen lemma.',
    more: (count: number) => `További ${count}: gépeléssel szűkítheti a listát.`,
    yours: 'saját',
    create: (lemma: string) => `„${lemma}” létrehozása`,
  },
};

interface Props {
  readonly onPick: (lemma: LemmaSummary) => void;
  /** Offers to create what was typed. */
  readonly onCreate?: (lemma: string) => void;
  readonly selectedId?: string;
}

export function LemmaPicker({ onPick, onCreate, selectedId }: Props): JSX.Element {
  const { client, lang } = useApp();
  const t = useMessages(MESSAGES);
  const [typed, setTyped] = useState('');
  const search = typed.trim();
  const found = useAsync(() => client.listLemmas({ lang, search: search || undefined, limit: SHOWN }), [lang, search]);
  const page = found.value;
  return (
    <div class="stack tight">
      <label class="field">
        <span>{t.search}</span>
        <input
          type="search"
          lang={lang}
          autocomplete="off"
          autocapitalize="none"
          maxLength={LONGEST_SEARCH}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      {found.error !== undefined && <ErrorNotice error={found.error} retry={found.reload} />}
      {found.loading && !page && <Loading />}
      <div class="row tight" aria-busy={found.loading}>
        {page?.items.map((item) => (
          <button
            type="button"
            class="button small"
            key={item.id}
            aria-pressed={item.id === selectedId}
            onClick={() => onPick(item)}
          >
            <span class="text" lang={lang}>
              {item.lemma}
            </span>{' '}
            <small class="muted">{item.pos.join(' ')}</small>
            {item.origin !== 'bundled' && <span class="badge accent">{t.yours}</span>}
          </button>
        ))}
        {onCreate && search && (
          <button type="button" class="button small quiet" onClick={() => onCreate(search)}>
            {t.create(search)}
          </button>
        )}
      </div>
      <p class="hint" role="status">
        {page?.total === 0 && t.none}
        {page && page.total > SHOWN && t.more(page.total - SHOWN)}
      </p>
    </div>
  );
}
