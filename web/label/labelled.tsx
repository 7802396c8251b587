import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useApp } from '../app-context.ts';
import { Empty, ErrorNotice, Loading } from '../components/index.ts';
import { useMessages } from '../i18n.ts';
import { flush, readOutbox } from '../outbox.ts';
import { useAsync } from '../use-async.ts';
import type { Lemma } from './desk.ts';
import { Kwic } from './kwic.tsx';
import { MESSAGES } from './messages.ts';
import { exportLabels, type StoredLabel, storedLabels } from './stored-labels.ts';
import { useAction } from './use-action.ts';
import type { DeskHandle } from './use-desk.ts';

const PAGE = 50;

type Edit = { readonly sense: string; readonly removed?: boolean };

export function Labelled(props: { readonly lemma: Lemma; readonly correct: DeskHandle['correct'] }): JSX.Element {
  const { lemma } = props;
  const { client, lang } = useApp();
  const t = useMessages(MESSAGES);
  const stored = useAsync(() => storedLabels(client, lang, lemma), [lemma.id]);
  const [edits, setEdits] = useState<Readonly<Record<string, Edit>>>({});
  const [only, setOnly] = useState<string>();
  const [search, setSearch] = useState('');
  const [shown, setShown] = useState(PAGE);
  const download = useAction();
  if (stored.loading) return <Loading />;
  if (!stored.value) return <ErrorNotice error={stored.error} retry={stored.reload} />;
  if (stored.value.length === 0) return <Empty title={t.noLabels}>{t.noLabelsHelp}</Empty>;

  const stateOf = (item: StoredLabel): Edit => edits[item.id] ?? { sense: item.sense };
  const kept = stored.value.map(stateOf).filter(({ removed }) => !removed);
  const senses = [...new Set([...lemma.senses.map(({ id }) => id), ...stored.value.map(({ sense }) => sense)])];
  // A line that has just been corrected stays in view, so that the correction can be taken back.
  const matches = stored.value
    .filter((item) => !only || item.sense === only || stateOf(item).sense === only)
    .filter(({ left, keyword, right }) => (left + keyword + right).toLowerCase().includes(search.trim().toLowerCase()))
    .sort((a, b) => senses.indexOf(a.sense) - senses.indexOf(b.sense));

  function edit(item: StoredLabel, next: Edit): void {
    const line = { ...item, sense: stateOf(item).sense };
    if (props.correct(line, next.removed ? undefined : next.sense)) setEdits({ ...edits, [item.id]: next });
  }
  async function exportAll(): Promise<void> {
    await flush();
    if (readOutbox().pending.length > 0) throw new Error(t.exportWaits);
    await exportLabels(client, lang, lemma);
  }
  return (
    <div class="stack">
      <div class="row spread">
        <div class="row tight">
          {[undefined, ...senses].map((sense) => (
            <button
              type="button"
              class="button small"
              key={sense ?? ''}
              aria-pressed={sense === only}
              onClick={() => setOnly(sense)}
            >
              {sense ?? t.all} <span class="badge">{kept.filter((one) => !sense || one.sense === sense).length}</span>
            </button>
          ))}
        </div>
        <div class="row tight">
          <input
            type="search"
            aria-label={t.search}
            placeholder={t.search}
            value={search}
            onInput={(event) => setSearch(event.currentTarget.value)}
          />
          <button type="button" class="button" aria-busy={download.busy} onClick={() => download.run(exportAll)}>
            {t.export}
          </button>
        </div>
      </div>
      {download.error !== undefined && <ErrorNotice error={download.error} />}
      {matches.length === 0 ? (
        <Empty title={t.noMatch} />
      ) : (
        <ul class="stored-labels">
          {matches.slice(0, shown).map((item) => {
            const { sense, removed } = stateOf(item);
            return (
              <li key={item.id} class={removed ? 'removed' : undefined}>
                <details>
                  <summary>
                    <Kwic line={item} />
                  </summary>
                  <p class="text" lang={lang}>
                    {item.left}
                    <mark>{item.keyword}</mark>
                    {item.right}
                  </p>
                </details>
                <select
                  aria-label={t.senseOf(item.keyword)}
                  disabled={removed}
                  value={sense}
                  onChange={(event) => edit(item, { sense: event.currentTarget.value })}
                >
                  {senses.map((id) => (
                    <option key={id} value={id}>
                      {id}
                    </option>
                  ))}
                </select>
                <button
                  type="button"
                  class="button small quiet"
                  onClick={() => edit(item, { sense, removed: !removed })}
                >
                  {removed ? t.restore : t.remove}
                </button>
              </li>
            );
          })}
        </ul>
      )}
      {matches.length > shown && (
        <button type="button" class="button" onClick={() => setShown(shown + PAGE)}>
          {t.showMore(matches.length - shown)}
        </button>
      )}
    </div>
  );
}
