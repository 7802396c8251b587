import type { SenseLine } from '../../document/sense-line.ts';
import type { Sense } from '../../document/token.ts';
import { readText } from '../../formats/text.ts';
import type { LineMode } from '../../grammar/tokeniser/segment.ts';
import { languageOf } from '../../languages/index.ts';
import { digestOf } from '../../storage/keys.ts';
import type { Store } from '../../storage/store.ts';
import { concordance } from './concordance.ts';
import { entriesFor, membersOf } from './lemma-names.ts';
import { readCatalogue } from './lemmas.ts';
import { targetOf } from './route-lines.ts';
import { openSenseModels } from './sense-models.ts';
import { annotationKey, senseRecords } from './sense-records.ts';
import { tagLines } from './tag-lines.ts';

export interface LinesToLabel {
  /** The most doubtful first. A line has no prediction if its lemma has no model. */
  readonly lines: readonly { readonly line: SenseLine; readonly prediction?: Sense }[];
  readonly occurrences: number;
}

interface Options {
  readonly lang: string;
  readonly count: number;
}

/** The uses of a lemma that are not yet labelled. With no model to doubt, they are a random sample. */
export async function linesOfText(
  store: Store,
  lemma: string,
  text: string,
  { lang, pos, count, lines: mode }: Options & { readonly pos?: string; readonly lines?: LineMode },
): Promise<LinesToLabel> {
  const { entries } = await openSenseModels(lang, store);
  const sample = entriesFor(entries, lemma, pos).length > 0 ? 'doubt' : 'random';
  // Named by its content, so that cross-validation tells the lines of one text from those of another.
  const part = {
    name: digestOf(text).slice(0, 8),
    batches: readText([text], { language: languageOf(lang), lines: mode }),
  };
  const { lines, occurrences, predictions } = await concordance(lemma, [part], {
    lang,
    store,
    pos,
    count,
    sample,
    seed: 1,
  });
  return { lines: lines.map((line) => ({ line, prediction: predictions.get(line) })), occurrences };
}

/** The rows of a concordance that the store has no label for, each once. */
export async function linesOfTable(
  store: Store,
  rows: readonly SenseLine[],
  { lang, count }: Options,
): Promise<LinesToLabel> {
  const catalogued = await readCatalogue(store, lang);
  const keyed = new Map<string, SenseLine>();
  for (const row of rows) {
    const [entry] = entriesFor(catalogued.entries, row.lemma, row.pos);
    const lemma = entry ? (await targetOf(entry, catalogued)).lemma : membersOf(row.lemma).join('/');
    keyed.set(annotationKey({ ...row, lemma }), row);
  }
  const stored = await senseRecords(store, lang).annotations.getMany([...keyed.keys()]);
  const open = [...keyed.values()].filter((_, at) => !stored[at]);
  const predictions = await tagLines(lang, open, { store });
  const lines = open
    .map((line, at) => ({ line, prediction: predictions[at] }))
    .sort((a, b) => (a.prediction?.probability ?? 0) - (b.prediction?.probability ?? 0));
  return { lines: lines.slice(0, count), occurrences: rows.length };
}
