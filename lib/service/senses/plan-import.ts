import { InputError } from '../../document/errors.ts';
import type { SenseEntry } from '../../senses/model.ts';
import { DEFAULT_METHOD, type Method } from '../../senses/settings.ts';
import type { Store } from '../../storage/store.ts';
import { groupBy } from '../group.ts';
import { grammarOf } from '../shared-grammar.ts';
import { counted, firstFew } from '../wording.ts';
import { type CheckedLine, checkKeywords } from './check-keywords.ts';
import { extendedEntry, ownEntry } from './entries.ts';
import { type InventoryEntry, sensesOfLines } from './inventory.ts';
import { labelledLines, type Note, type TrainingLine } from './labelled-lines.ts';
import { foldName } from './lemma-names.ts';
import { readCatalogue } from './lemmas.ts';
import { routeLines, type Target } from './route-lines.ts';
import { type Annotation, annotationKey, type LemmaDefinition } from './sense-records.ts';

export interface ImportOptions {
  readonly lang: string;
  /** By default the method that the lemma was last trained with, else `combined`. */
  readonly method?: Method;
  /** Replace the senses of each lemma with those of these lines, and learn nothing from its bundled model. */
  readonly fromScratch?: boolean;
  /** Glosses, and for a set the member that has each sense. */
  readonly inventory?: readonly InventoryEntry[];
}

export interface LemmaPlan {
  readonly target: Target;
  /** With the senses of these lines alone. */
  readonly definition: LemmaDefinition;
  readonly annotations: readonly Annotation[];
  /** The key that each line is stored under, by its location. */
  readonly keys: ReadonlyMap<string, string>;
}

const MAX_IDS_SHOWN = 12;
const COMMAND_REMEDY =
  'To add to the model, use its ids, in at least one line or in an --inventory. ' +
  'To replace its senses with yours, add --from-scratch.';

/** A context that recurs keeps its last label, as it would if the files were imported one by one. */
function lastLabels(lines: readonly CheckedLine[], keyOf: (line: CheckedLine) => string, note: Note): CheckedLine[] {
  const groups = [...groupBy(lines, keyOf).values()];
  const conflicts = groups
    .filter((same) => new Set(same.map(({ sense }) => foldName(sense))).size > 1)
    .map((same) => same.map(({ location, sense }) => `${location} "${sense}"`).join(', '));
  if (conflicts.length > 0) {
    note(
      `conflicting labels for ${counted(conflicts.length, 'context')}: the last one counts (${firstFew(conflicts)}).`,
    );
  }
  return groups.map((same) => same[same.length - 1]);
}

function refuseForeignInventories(plans: readonly LemmaPlan[], remedy: string): void {
  const foreign = plans.filter(
    ({ target, definition }) =>
      definition.extendsBundled && !definition.senses.some(({ id }) => target.senses.some((known) => known.id === id)),
  );
  if (foreign.length === 0) return;
  const ids = (senses: readonly SenseEntry[]): string =>
    [...new Set(senses.map(({ id }) => id))].slice(0, MAX_IDS_SHOWN).join(', ');
  const [{ target, definition }, ...others] = foreign;
  const also =
    others.length > 0 ? ` The same goes for ${firstFew(others.map(({ target }) => target.entry.name))}.` : '';
  throw new InputError(
    `Your senses of "${target.lemma}" (${ids(definition.senses)}) share no id with its bundled model (${ids(target.senses)}).${also} ` +
      `${remedy} Nothing was stored.`,
  );
}

/** Decides all that an import will write, and makes every check, without writing. */
export async function planImport(
  given: Iterable<TrainingLine>,
  store: Store,
  { lang, method, fromScratch = false, inventory = [] }: ImportOptions,
  note: Note,
  foreignSensesRemedy: string = COMMAND_REMEDY,
): Promise<LemmaPlan[]> {
  const labelled = labelledLines(given, note);
  const catalogued = await readCatalogue(store, lang);
  const { entries } = catalogued;
  const checked = checkKeywords(labelled, lang, await grammarOf(lang, store), entries, note);
  const routes = await routeLines(checked, catalogued, fromScratch);
  const targetOf = (line: CheckedLine): Target => routes.get(line) as Target;
  const keyOf = (line: CheckedLine): string => annotationKey({ ...line, lemma: targetOf(line).lemma });
  const distinct = lastLabels(checked, keyOf, note);
  const sameAs = groupBy(checked, keyOf);
  const taken = [...entries, ...[...new Set(routes.values())].map(({ entry }) => entry)];

  const plans = [...groupBy(distinct, (line) => targetOf(line).entry.name).values()].map((lines): LemmaPlan => {
    const target = targetOf(lines[0]);
    const { lemma, base } = target;
    const senses = sensesOfLines(target, lines, inventory);
    const extendsBundled = base !== undefined && !fromScratch;
    const named = fromScratch ? lines.flatMap(({ members }) => members) : target.entry.lexemes;
    const lexemes = [...new Set([...named, ...Array.from(senses.values(), (sense) => sense.lemma)])];
    const entry = { ...target.entry, lexemes };
    const definition: LemmaDefinition = {
      entry: extendsBundled ? extendedEntry(entry, lines) : ownEntry(entry, lines, taken),
      lemma,
      senses: [...senses.values()],
      method: method ?? target.stored?.method ?? DEFAULT_METHOD,
      extendsBundled,
    };
    const annotations = lines.map(({ pos, sense, alsoRight, left, keyword, right, source }): Annotation => {
      const { id } = senses.get(foldName(sense)) as SenseEntry;
      return { lemma, pos, sense: id, alsoRight, left, keyword, right, source, model: target.entry.name };
    });
    const keys = annotations
      .map(annotationKey)
      .flatMap((key) => (sameAs.get(key) ?? []).map(({ location }) => [location, key] as const));
    return { target, definition, annotations, keys: new Map(keys) };
  });
  refuseForeignInventories(plans, foreignSensesRemedy);
  return plans;
}
