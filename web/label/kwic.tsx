import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useApp } from '../app-context.ts';
import { percent, useMessages } from '../i18n.ts';
import { type Desk, type Lemma, type Line, type Row, senseNamed } from './desk.ts';
import { MESSAGES } from './messages.ts';

const SIDE_CHARACTERS = 90;

/** One line, with its keyword in the column that all lines share. */
export function Kwic({ line }: { readonly line: Pick<Row, 'left' | 'keyword' | 'right'> }): JSX.Element {
  const flat = (text: string): string => text.replace(/\s+/g, ' ');
  return (
    <span class="kwic text" lang={useApp().lang}>
      <span class="kwic-left">
        <span>{flat(line.left.slice(-SIDE_CHARACTERS))}</span>
      </span>
      <span class="kwic-right">
        <b>{line.keyword}</b>
        {flat(line.right.slice(0, SIDE_CHARACTERS))}
      </span>
    </span>
  );
}

/** A narrow screen has room only for the sense's number. */
function SenseName({ lemma, name }: { readonly lemma: Lemma; readonly name: string }): JSX.Element {
  const id = senseNamed(lemma, name);
  const number = lemma.senses.findIndex((sense) => sense.id === id) + 1;
  return (
    <>
      <span class="when-wide">{name}</span>
      <span class="when-narrow">{number > 0 ? `#${number}` : name}</span>
    </>
  );
}

function Verdict({ lemma, line }: { readonly lemma: Lemma; readonly line: Line }): JSX.Element {
  const { locale } = useApp();
  const t = useMessages(MESSAGES);
  if (line.label)
    return (
      <span class="badge accent">
        ✓ <SenseName lemma={lemma} name={line.label} />
      </span>
    );
  if (line.skipped) return <span class="hint">{t.skipped}</span>;
  const suggestion = line.sense ?? line.predicted_sense;
  if (!suggestion) return <span />;
  const share = line.sense || line.probability === undefined ? '' : percent(line.probability, locale);
  return (
    <span class="hint">
      {share} <SenseName lemma={lemma} name={suggestion} />?
    </span>
  );
}

interface Props {
  readonly lemma: Lemma;
  readonly desk: Desk;
  readonly onMove: (at: number) => void;
}

export function KwicList(props: Props): JSX.Element {
  const t = useMessages(MESSAGES);
  const { lines, cursor } = props.desk;
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => list.current?.focus({ preventScroll: true }), []);
  // Scrolls the list alone: the page must stay still under a finger.
  useLayoutEffect(() => {
    const row = list.current?.children[cursor] as HTMLElement | undefined;
    if (row) list.current?.scrollTo(0, row.offsetTop - (list.current.clientHeight - row.offsetHeight) / 2);
  }, [cursor]);
  return (
    <div
      ref={list}
      class="kwic-list"
      role="listbox"
      tabIndex={0}
      aria-label={t.panels.lines}
      aria-activedescendant={`line-${cursor}`}
    >
      {lines.map((line, at) => (
        // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the arrows move the list's active option
        <div
          key={at}
          id={`line-${at}`}
          class="kwic-row"
          role="option"
          aria-selected={at === cursor}
          onClick={() => props.onMove(at)}
        >
          <span class="hint number" aria-hidden="true">
            {at === cursor ? '▶' : at + 1}
          </span>
          <Kwic line={line} />
          <Verdict lemma={props.lemma} line={line} />
        </div>
      ))}
    </div>
  );
}
