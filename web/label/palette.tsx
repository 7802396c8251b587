import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useApp } from '../app-context.ts';
import { percent, useMessages } from '../i18n.ts';
import type { Lemma, Line } from './desk.ts';
import { MESSAGES } from './messages.ts';

export const DIGITS: readonly string[] = [...'1234567890'];

interface Props {
  readonly lemma: Lemma;
  readonly line: Line;
  /** The sense that Enter gives. */
  readonly offered?: string;
  readonly onLabel: (sense: string) => void;
}

export function Palette({ lemma, line, offered, onLabel }: Props): JSX.Element {
  const { locale } = useApp();
  const t = useMessages(MESSAGES);
  const list = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => {
    const button = list.current?.querySelector<HTMLElement>('.offered');
    if (button) list.current?.scrollTo(0, button.offsetTop - (list.current.clientHeight - button.offsetHeight) / 2);
  }, [offered]);
  const shares = new Map(line.alternatives?.map(({ id, probability }) => [id, probability]));
  if (line.predicted_sense && line.probability !== undefined) shares.set(line.predicted_sense, line.probability);
  return (
    <fieldset ref={list} class="palette" aria-label={t.senses}>
      {lemma.senses.map(({ id, gloss }, at) => {
        const share = shares.get(id);
        return (
          <button
            type="button"
            key={id}
            class={id === offered ? 'button offered' : 'button'}
            aria-pressed={id === line.label}
            aria-keyshortcuts={DIGITS[at]}
            onClick={() => onLabel(id)}
          >
            {DIGITS[at] ? <kbd>{DIGITS[at]}</kbd> : <span />}
            <span>
              <b>{id}</b> {id === line.label && '✓'}
            </span>
            <span class="hint number">
              {id === offered && <kbd>↵</kbd>} {share !== undefined && percent(share, locale)}
            </span>
            {gloss && <span class="hint gloss">{gloss}</span>}
          </button>
        );
      })}
    </fieldset>
  );
}
