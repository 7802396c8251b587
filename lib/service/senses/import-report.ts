import type { Method } from '../../senses/settings.ts';
import { groupBy } from '../group.ts';
import { counted } from '../wording.ts';
import type { Saved } from './annotate.ts';
import type { LemmaPlan } from './plan-import.ts';
import type { Refreshed } from './refresh-model.ts';

export interface LemmaReport extends Omit<Saved, 'models'> {
  readonly lemma: string;
  readonly pos: string;
  readonly extendsBundled: boolean;
  /** The user's lines that the model has learnt from, those of earlier imports included. */
  readonly lines: number;
  /** Earlier lines whose sense is no longer in the inventory. */
  readonly setAside: number;
  readonly senses: readonly { readonly id: string; readonly lines: number; readonly isNew: boolean }[];
  /** The version of the live model; null if no line could be learnt from. */
  readonly model: string | null;
  readonly retrained: boolean;
}

export function reportOn({ target }: LemmaPlan, saved: Saved, { data, version, changed }: Refreshed): LemmaReport {
  const { added, corrected, unchanged } = saved;
  const { lemma, entry, extendsBundled } = data.definition;
  const senses = [...groupBy(data.lines, ({ sense }) => sense)]
    .map(([id, lines]) => ({ id, lines: lines.length, isNew: !target.senses.some((known) => known.id === id) }))
    .sort((a, b) => b.lines - a.lines);
  return {
    lemma,
    pos: entry.upos[0],
    extendsBundled,
    added,
    corrected,
    unchanged,
    lines: data.lines.length,
    setAside: data.setAside,
    senses,
    model: version?.artifact ?? null,
    retrained: changed,
  };
}

export function notesOn(report: LemmaReport, { target }: LemmaPlan, method: Method | undefined): string[] {
  const { senses, extendsBundled, setAside, model } = report;
  const isBundled = (id: string): boolean => extendsBundled && !!target.base?.senses.some((sense) => sense.id === id);
  const fresh = senses.filter(({ isNew }) => isNew).map(({ id, lines }) => `"${id}" (${counted(lines, 'line')})`);
  const thin = senses.filter(({ id, lines }) => lines === 1 && !isBundled(id)).map(({ id }) => `"${id}"`);
  const notes = [
    fresh.length > 0 && `new ${fresh.length === 1 ? 'sense' : 'senses'} ${fresh.join(', ')}.`,
    !extendsBundled && senses.length === 1 && 'only one sense is labelled, so every use gets it. Label another.',
    thin.length > 0 && `a single example of ${thin.join(', ')} teaches little. Label a few more.`,
    setAside > 0 && `${counted(setAside, 'earlier line')} with other senses: kept in the store, but not learnt from.`,
    model === null && 'no model was made, since no keyword is a form of the lemma in its whole context.',
    extendsBundled &&
      method !== undefined &&
      method !== target.base?.method &&
      `adding to the bundled model keeps its method, ${target.base?.method}. For ${method}, add --from-scratch.`,
  ];
  return notes.filter((note) => note !== false).map((note) => `${target.entry.name}: ${note}`);
}
