import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Empty } from '../components/index.ts';
import { useFigures } from '../figures.ts';
import { useMessages } from '../i18n.ts';
import { type JobSummary, LvcTable, SenseList } from './lists.tsx';
import { MESSAGES } from './messages.ts';

const ROWS_AT_A_TIME = 25;
const LISTS = ['lvcs', 'senses'] as const;
const COUNTS = ['words', 'sentences', 'senses', 'lvcs'] as const;

const folded = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().trim();

export function Summary({ summary }: { summary: JobSummary }): JSX.Element {
  const t = useMessages(MESSAGES);
  const { count } = useFigures();
  const [list, setList] = useState<(typeof LISTS)[number]>('lvcs');
  const [search, setSearch] = useState('');
  const [limit, setLimit] = useState(ROWS_AT_A_TIME);
  const found = useMemo(() => {
    const wanted = folded(search);
    const matches = ({ lemma }: { lemma: string }): boolean => folded(lemma).includes(wanted);
    return { lvcs: summary.lvcs.filter(matches), senses: summary.senses.filter(matches) };
  }, [summary, search]);

  const { counts, warnings, lvcUndercount } = summary;
  const all = { lvcs: counts.lvcTypes, senses: counts.lemmas };
  const [listed, matching] = [summary[list].length, found[list].length];
  const notes = [
    t.showing(count(Math.min(limit, matching)), count(matching)),
    listed < all[list] && t.cut(count(listed), count(all[list])),
    list === 'lvcs' && t.logDiceHint,
    list === 'lvcs' && lvcUndercount > 0 && t.undercount(count(lvcUndercount)),
  ];
  return (
    <>
      <dl class="corpora-counts">
        {COUNTS.map((name) => (
          <div key={name}>
            <dt class="hint">{t.counts[name]}</dt>
            <dd>{count(counts[name])}</dd>
          </div>
        ))}
      </dl>
      {warnings.length > 0 && (
        <details>
          <summary>{`${t.warnings} (${warnings.length})`}</summary>
          <ul lang="en">
            {warnings.map((warning) => (
              <li key={warning}>{warning}</li>
            ))}
          </ul>
        </details>
      )}
      <div class="row tight">
        {LISTS.map((name) => (
          <button key={name} type="button" class="button" aria-pressed={name === list} onClick={() => setList(name)}>
            {t[name]} <span class="hint">{count(all[name])}</span>
          </button>
        ))}
        <input
          type="search"
          aria-label={t.search}
          placeholder={t.search}
          value={search}
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
        />
      </div>
      {matching === 0 ? (
        <Empty title={listed > 0 ? t.noMatch : { lvcs: t.noLvcs, senses: t.noSenses }[list]} />
      ) : (
        <>
          {list === 'lvcs' && <LvcTable lvcs={found.lvcs.slice(0, limit)} />}
          {list === 'senses' && <SenseList lemmas={found.senses.slice(0, limit)} />}
          <p class="hint" role="status">
            {notes.filter(Boolean).join(' ')}
          </p>
        </>
      )}
      {matching > limit && (
        <button type="button" class="button" onClick={() => setLimit(2 * limit)}>
          {t.showMore}
        </button>
      )}
    </>
  );
}
