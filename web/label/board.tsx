import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useApp } from '../app-context.ts';
import { useMessages } from '../i18n.ts';
import { type BoardProps, BoardStatus } from './board-status.tsx';
import { type Desk, decide, type Line, moveTo, senseNamed, undo } from './desk.ts';
import { KwicList } from './kwic.tsx';
import { MESSAGES } from './messages.ts';
import { DIGITS, Palette } from './palette.tsx';
import { useKeys } from './use-keys.ts';

function Context({ line }: { readonly line: Line }): JSX.Element {
  const box = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    const mark = box.current?.querySelector('mark');
    if (mark) box.current?.scrollTo(0, mark.offsetTop - (box.current.clientHeight - mark.offsetHeight) / 2);
  }, [line]);
  return (
    <p ref={box} class="line-context text" lang={useApp().lang}>
      {line.left}
      <mark>{line.keyword}</mark>
      {line.right}
    </p>
  );
}

export function Board(props: BoardProps): JSX.Element {
  const { lemma, handle } = props;
  const { desk } = handle;
  const t = useMessages(MESSAGES);
  const [picked, setPicked] = useState<{ line: Line; sense: string }>();
  const board = useRef<HTMLDivElement>(null);
  const line = desk.lines[desk.cursor];

  const offeredFor = (one: Line): string | undefined =>
    picked?.line === one ? picked.sense : senseNamed(lemma, one.label ?? one.sense ?? one.predicted_sense);
  const give = (now: Desk, sense: string | undefined): Desk => decide(now, new Map([[now.cursor, sense]]));

  /** Returns the focus to the list, so that Enter then means the suggestion and not the button last pressed. */
  function act(change: (now: Desk) => Desk): void {
    handle.label(change);
    board.current?.querySelector<HTMLElement>('.kwic-list')?.focus({ preventScroll: true });
  }
  const label = (sense: string): void => act((now) => give(now, sense));
  const move = (by: number): void => act((now) => moveTo(now, now.cursor + by));
  const skip = (): void =>
    act((now) => (now.lines[now.cursor].label ? moveTo(now, now.cursor + 1) : give(now, undefined)));
  const accept = (): void =>
    act((now) => {
      const sense = offeredFor(now.lines[now.cursor]);
      return sense ? give(now, sense) : now;
    });
  function pick(by: number): void {
    const at = lemma.senses.findIndex(({ id }) => id === offeredFor(line));
    const sense = lemma.senses.at((at < 0 ? Math.min(by, 0) : at + by) % lemma.senses.length);
    if (sense) setPicked({ line, sense: sense.id });
    move(0);
  }
  useKeys({
    ...Object.fromEntries(lemma.senses.slice(0, DIGITS.length).map(({ id }, at) => [DIGITS[at], () => label(id)])),
    enter: accept,
    s: skip,
    u: () => act(undo),
    arrowdown: () => move(1),
    arrowup: () => move(-1),
    arrowright: () => pick(1),
    arrowleft: () => pick(-1),
  });

  return (
    <div class="stack" ref={board}>
      <BoardStatus {...props} />
      <div class="board">
        <Context line={line} />
        <div class="stack tight board-choices">
          <Palette lemma={lemma} line={line} offered={offeredFor(line)} onLabel={label} />
          <div class="board-actions">
            <button type="button" class="button" onClick={skip}>
              <kbd>S</kbd> {t.skip}
            </button>
            <button type="button" class="button" disabled={desk.history.length === 0} onClick={() => act(undo)}>
              <kbd>U</kbd> {t.undo}
            </button>
          </div>
          <ul class="hint board-keys">
            <li>
              <kbd>↵</kbd> {t.keyAccept}
            </li>
            <li>
              <kbd>↑</kbd> <kbd>↓</kbd> {t.keyLines}
            </li>
            <li>
              <kbd>←</kbd> <kbd>→</kbd> {t.keySenses}
            </li>
          </ul>
        </div>
        <KwicList lemma={lemma} desk={desk} onMove={(at) => act((now) => moveTo(now, at))} />
      </div>
    </div>
  );
}
