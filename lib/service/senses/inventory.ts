import { InputError, LimitError } from '../../document/errors.ts';
import type { SenseEntry } from '../../senses/model.ts';
import { groupBy } from '../group.ts';
import type { CheckedLine } from './check-keywords.ts';
import { foldName, membersOf } from './lemma-names.ts';
import type { Target } from './route-lines.ts';

export const MAX_SENSES: number = 200;
export const MAX_GLOSS_LENGTH: number = 1000;

export interface InventoryEntry {
  readonly lemma: string;
  readonly pos?: string;
  readonly sense: string;
  /** The member of a set such as `bán/bánik` that has this sense. */
  readonly senseLemma?: string;
  readonly gloss?: string;
}

function isFor({ entry }: Target, { lemma, pos }: InventoryEntry): boolean {
  const named = [...membersOf(lemma), foldName(lemma)];
  return named.some((member) => entry.lexemes.includes(member)) && (!pos || entry.upos.includes(pos.toUpperCase()));
}

export function memberNamedBy(id: string, lexemes: readonly string[]): string | undefined {
  const [firstWord] = foldName(id).split(/[^\p{L}]/u);
  return lexemes.find((lexeme) => lexemes.length === 1 || lexeme === firstWord);
}

/** A sense belongs to the member that its id names, as `bánik` and `ér_érték` do, else to the one that its lines name. */
function memberOf(id: string, lines: readonly CheckedLine[], { entry, lemma }: Target): string {
  const member = memberNamedBy(id, entry.lexemes) ?? lines.find(({ members }) => members.length === 1)?.members[0];
  if (member) return member;
  throw new InputError(
    `${lines[0].location}: which lemma of "${lemma}" has the sense "${id}"? Begin the id with it, as in ` +
      `"${entry.lexemes[0]}_${id}", or name it in the sense_lemma column of an --inventory.`,
  );
}

/** The senses that the lines use, by folded id, each in the spelling that the model or the inventory has. */
export function sensesOfLines(
  target: Target,
  lines: readonly CheckedLine[],
  inventory: readonly InventoryEntry[],
): Map<string, SenseEntry> {
  const { entry, lemma } = target;
  const known = new Map(target.senses.map((sense) => [foldName(sense.id), sense]));
  const rows = new Map(inventory.filter((row) => isFor(target, row)).map((row) => [foldName(row.sense), row]));
  const used = groupBy(lines, ({ sense }) => foldName(sense));
  if (new Set([...used.keys(), ...known.keys()]).size > MAX_SENSES) {
    throw new LimitError(`"${lemma}" would have over ${MAX_SENSES} senses. Check that the sense column holds labels.`);
  }
  const senses = new Map<string, SenseEntry>();
  for (const key of new Set([...used.keys(), ...[...rows.keys()].filter((key) => known.has(key))])) {
    const [old, row, ofSense = []] = [known.get(key), rows.get(key), used.get(key)];
    const id = old?.id ?? row?.sense.trim() ?? ofSense[0].sense;
    const member = foldName(row?.senseLemma || old?.lemma || memberOf(id, ofSense, target));
    if (entry.lexemes.length === 1 && member !== entry.lexemes[0]) {
      throw new InputError(
        `The inventory gives the sense "${id}" of "${lemma}" to "${member}". Correct it, or name the set "${lemma}/${member}".`,
      );
    }
    if ((row?.gloss?.length ?? 0) > MAX_GLOSS_LENGTH) {
      throw new LimitError(`The gloss of "${id}" is over ${MAX_GLOSS_LENGTH} characters. Shorten it.`);
    }
    senses.set(key, { id, lemma: member, gloss: row?.gloss || old?.gloss || '' });
  }
  return senses;
}
