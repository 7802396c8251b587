import { useEffect, useRef, useState } from 'preact/hooks';
import { useApp } from '../app-context.ts';
import { enqueue, useOutbox } from '../outbox.ts';
import { contextOf, type Desk, followCorrection, type Lemma, type Row, senseNamed } from './desk.ts';
import { loadDesk, saveDesk } from './shelf.ts';

const ROWS_AT_ONCE = 100;

type Context = Pick<Row, 'pos' | 'left' | 'keyword' | 'right' | 'source'>;

export interface DeskHandle {
  readonly desk: Desk;
  /** The browser's storage was too full for the last change. */
  readonly full: boolean;
  /** Changes the lines in hand, and sends every label that this changes. */
  label(change: (desk: Desk) => Desk): void;
  /** Changes which lines are in hand, or their order. */
  arrange(change: (desk: Desk) => Desk): void;
  /** Changes a stored label, or with no sense deletes it. False if that could not be queued. */
  correct(line: Context & { readonly sense: string }, sense: string | undefined): boolean;
}

export function useDesk(lemma: Lemma): DeskHandle {
  const { lang } = useApp();
  const [desk, setDesk] = useState(() => loadDesk(lemma.id));
  const [full, setFull] = useState(false);
  // Keys may come faster than renders.
  const latest = useRef(desk);
  const { refused } = useOutbox();

  function arrange(change: (desk: Desk) => Desk): void {
    latest.current = change(latest.current);
    setDesk(latest.current);
    setFull(!saveDesk(lemma.id, latest.current));
  }

  function send(action: 'add' | 'retract', lines: readonly (Context & { readonly sense: string })[]): boolean {
    const senses = lines.map(({ pos, left, keyword, right, source, sense }) => {
      // Retracting stores the line before it deletes it, which must not bring back a sense that was removed.
      const sent = action === 'retract' ? (senseNamed(lemma, sense) ?? lemma.senses[0]?.id ?? sense) : sense;
      return { lemma: lemma.lemma, pos, left, keyword, right, source, sense: sent };
    });
    try {
      for (let at = 0; at < senses.length; at += ROWS_AT_ONCE) {
        enqueue({ action, body: { lang, senses: senses.slice(at, at + ROWS_AT_ONCE) } });
      }
      return true;
    } catch {
      setFull(true);
      return false;
    }
  }

  function label(change: (desk: Desk) => Desk): void {
    const before = latest.current.lines;
    const next = change(latest.current);
    const added = next.lines.flatMap((line, at) =>
      line.label && line.label !== before[at].label ? [{ ...line, sense: line.label }] : [],
    );
    const retracted = before.flatMap((line, at) =>
      line.label && !next.lines[at].label ? [{ ...line, sense: line.label }] : [],
    );
    if (send('add', added) && send('retract', retracted)) arrange(() => next);
  }

  function correct(line: Context & { readonly sense: string }, sense: string | undefined): boolean {
    const queued = send(sense ? 'add' : 'retract', [{ ...line, sense: sense ?? line.sense }]);
    if (queued) arrange((now) => followCorrection(now, contextOf(line), sense));
    return queued;
  }

  // A label that the server has just refused must not go on looking saved.
  const seen = useRef(new Set(refused.map(({ key }) => key)));
  useEffect(() => {
    for (const { key, action, body } of refused) {
      const [row, ...others] = body.senses ?? [];
      if (seen.current.has(key) || action !== 'add' || row?.lemma !== lemma.lemma || others.length > 0) continue;
      seen.current.add(key);
      arrange((now) => followCorrection(now, contextOf(row), undefined));
    }
  }, [refused]);

  return { desk, full, label, arrange, correct };
}
