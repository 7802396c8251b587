import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useApp } from '../app-context.ts';
import { Empty, ErrorNotice } from '../components/index.ts';
import { useMessages } from '../i18n.ts';
import { useAsync } from '../use-async.ts';
import { EvidenceList } from './evidence-list.tsx';
import { Legend } from './legend.tsx';
import { LvcList, NewLvc } from './lvc-list.tsx';
import { MESSAGES } from './messages.ts';
import { placeAfter } from './moves.ts';
import { SenseList } from './sense-list.tsx';
import { SentenceLine } from './sentence-line.tsx';
import type { Lvc, Place, Reading } from './tagged.ts';
import { fetchEvidence } from './tagging.ts';
import { useCorrections } from './use-corrections.ts';

export function Reader({ reading }: { readonly reading: Reading }): JSX.Element {
  const { client, lang, scopes } = useApp();
  const t = useMessages(MESSAGES);
  const { sentences } = reading;
  const corrections = useCorrections(reading);
  const [open, setOpen] = useState<Place>();
  const [cursor, setCursor] = useState<Place>({ sentence: 0, token: 0 });
  // The words of the LVC that is being added, all in the open word's sentence.
  const [picked, setPicked] = useState<readonly number[]>();
  const list = useRef<HTMLOListElement>(null);
  const word = open && sentences[open.sentence].tokens[open.token];
  const fetched = useAsync(async () => {
    if (!open || !word?.sense || reading.hasEvidence) return undefined;
    return { word, evidence: await fetchEvidence(client, lang, reading, open) };
  }, [word]);
  const evidence = reading.hasEvidence
    ? word?.sense?.evidence
    : fetched.value?.word === word
      ? fetched.value?.evidence
      : undefined;
  const lvcsOf = (at: number): readonly Lvc[] => corrections.lvcs[sentences[at].start] ?? sentences[at].lvcs;
  const buttonAt = ({ sentence, token }: Place): HTMLElement | undefined =>
    list.current?.children[sentence].querySelectorAll('button')[token];
  // On a phone, the panel may have opened over the word.
  useEffect(() => void (open && buttonAt(open)?.scrollIntoView({ block: 'nearest' })), [open]);
  // A reader who has just sent a text goes on from its first word.
  useEffect(() => void (document.activeElement === document.body && buttonAt(cursor)?.focus()), []);

  function choose(place: Place): void {
    setCursor(place);
    if (!picked) setOpen(place);
    else if (picked.includes(place.token)) setPicked(picked.filter((at) => at !== place.token));
    else setPicked([...picked, place.token].sort((a, b) => a - b));
  }

  function pick(words?: readonly number[]): void {
    setPicked(words);
    if (!open) return;
    setCursor(open);
    buttonAt(open)?.focus();
  }

  function close(): void {
    if (!picked) setOpen(undefined);
    pick(undefined);
  }

  function move(event: KeyboardEvent): void {
    const place = event.altKey || event.metaKey ? undefined : placeAfter(event.key, cursor, sentences);
    if (!place || (picked && place.sentence !== open?.sentence)) return;
    event.preventDefault();
    setCursor(place);
    buttonAt(place)?.focus();
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears Escape from the controls inside
    <div class={open ? 'reader reader-open' : 'reader'} onKeyDown={(event) => event.key === 'Escape' && close()}>
      <section class="card stack tight" aria-label={t.tagged}>
        <ol class="reader-text" lang={lang} ref={list} onKeyDown={move}>
          {sentences.map((sentence, at) => (
            <SentenceLine
              key={sentence.start}
              sentence={sentence}
              lvcs={lvcsOf(at)}
              chosenSenses={corrections.senses}
              evidence={picked ? undefined : evidence}
              cursor={cursor.sentence === at ? cursor.token : undefined}
              pressed={open?.sentence === at ? (picked ?? [open.token]) : undefined}
              disabled={picked !== undefined && open?.sentence !== at}
              onChoose={(token) => choose({ sentence: at, token })}
            />
          ))}
        </ol>
        <Legend sentences={sentences} lvcs={sentences.reduce((sum, _, at) => sum + lvcsOf(at).length, 0)} />
      </section>
      <aside class={open ? 'card stack reader-panel' : 'reader-panel'} aria-label={t.details}>
        {!open && <Empty title={t.pickTitle}>{t.pickHelp}</Empty>}
        {corrections.error !== undefined && <ErrorNotice error={corrections.error} />}
        {open && picked && (
          <NewLvc
            sentence={sentences[open.sentence]}
            picked={picked}
            onCancel={close}
            onSave={(lvc) => {
              const others = lvcsOf(open.sentence).filter(({ tokens }) => tokens.join() !== lvc.tokens.join());
              corrections.setLvcs(open.sentence, [...others, lvc]);
              close();
            }}
          />
        )}
        {open && word && !picked && (
          <>
            <header class="reader-word">
              <h2 lang={lang}>{word.text}</h2>
              <p class="muted">
                <i class="text" lang={lang}>
                  {word.lexeme ?? word.lemma}
                </i>{' '}
                <span class="badge">{word.upos}</span>
              </p>
              <button type="button" class="button small quiet" onClick={close}>
                {t.close}
              </button>
            </header>
            <SenseList key={word.start} word={word} place={open} corrections={corrections} />
            {word.sense && <EvidenceList sense={word.sense.id} evidence={evidence} request={fetched} />}
            <LvcList
              sentence={sentences[open.sentence]}
              corrected={corrections.lvcs[sentences[open.sentence].start]}
              onChange={(lvcs) => corrections.setLvcs(open.sentence, lvcs)}
              onAdd={() => pick([open.token])}
            />
            {!scopes.includes('annotate') && <p class="hint">{t.readOnly}</p>}
          </>
        )}
      </aside>
    </div>
  );
}
