import type { SenseLine } from '../../document/sense-line.ts';
import type { SentenceBatches } from '../../document/sentence.ts';
import { hashLexeme, lexemeOf, type Sense, type Token } from '../../document/token.ts';
import { seededRandom } from '../../learning/random.ts';
import { Catalogue } from '../../senses/catalogue.ts';
import type { Context, Place } from '../../senses/context.ts';
import { Decider } from '../../senses/decide.ts';
import { SetMembers } from '../../senses/lemma-sets.ts';
import { isPersonalName } from '../../senses/names.ts';
import type { Store } from '../../storage/store.ts';
import { loadPipeline } from '../pipeline.ts';
import { grammarOf } from '../shared-grammar.ts';
import { loadVectors } from '../vectors.ts';
import { noModelFor } from './explain.ts';
import { entriesFor, foldName, membersOf } from './lemma-names.ts';
import { LineSample } from './line-sample.ts';
import { textAround, visitOccurrences } from './occurrences.ts';
import { openSenseModels } from './sense-models.ts';
import { prefixOf, senseRecords } from './sense-records.ts';

export interface ConcordanceOptions {
  readonly lang: string;
  readonly store?: Store;
  readonly pos?: string;
  readonly count: number;
  readonly sample: 'random' | 'doubt';
  readonly seed: number;
}

export interface CorpusPart {
  readonly name: string;
  readonly batches: SentenceBatches;
}

export interface Concordance {
  /** In random order, or the most doubtful first. */
  readonly lines: readonly SenseLine[];
  /** The model's answer for each line, if they were sampled by its doubt. */
  readonly predictions: WeakMap<SenseLine, Sense>;
  readonly occurrences: number;
  /** How many of the lemma's lines the store already has, and so were not on offer. */
  readonly labelled: number;
}

/** A stretch of this many tokens is one source: near lines overlap, but a whole corpus could not be cut into folds. */
const SOURCE_TOKENS = 2000;

/** Samples the uses of a lexeme, or of a set, that are still unlabelled. */
export async function concordance(
  lemma: string,
  corpus: Iterable<CorpusPart>,
  { lang, store, pos, count, sample: order, seed }: ConcordanceOptions,
): Promise<Concordance> {
  const [pipeline, models] = await Promise.all([
    loadPipeline(lang, { stages: ['tags'], store }),
    openSenseModels(lang, store),
  ]);
  const entries = entriesFor(models.entries, lemma, pos).reverse();
  if (order === 'doubt' && entries.length === 0) throw await noModelFor(lemma, lang, models, pos);
  const loaded = await models.load(entries.map(({ name }) => name));
  const catalogue = new Catalogue(entries);
  const sets = new SetMembers((await grammarOf(lang, store)).tagger);
  const decider = order === 'doubt' ? new Decider(await loadVectors(lang)) : undefined;
  const named = membersOf(lemma);
  const hashes = new Set([...named, ...entries.flatMap(({ lexemes }) => lexemes)].map(hashLexeme));
  const spelt = new Set(entries.flatMap(({ spellings = [] }) => spellings).map(hashLexeme));

  const names = new Set([named.join('/'), ...loaded.map(({ name }) => foldName(name))]);
  const records = store && senseRecords(store, lang);
  const labelled = (await Promise.all([...names].map((name) => records?.annotations.all(prefixOf(name)) ?? []))).flat();
  const sample = new LineSample(count, labelled);
  const random = seededRandom(seed);
  const predictions = new WeakMap<SenseLine, Sense>();
  let occurrences = 0;

  const isWanted = (tokens: readonly Token[], at: number): boolean => {
    const token = tokens[at];
    if (!(hashes.has(token.lexemeHash) || spelt.has(token.formHash)) || (pos && token.upos !== pos)) return false;
    const entry = catalogue.entryOf(token);
    if (!entry) return !decider && named.includes(foldName(lexemeOf(token)));
    if (isPersonalName(tokens, at)) return false;
    if (entry.lexemes.length === 1) return true;
    const members = sets.of(token, entry);
    // A form that only one member has leaves no doubt.
    return members.some((member) => named.includes(member)) && (!decider || members.length > 1);
  };

  const offer = (part: string, context: Context, place: Place): void => {
    occurrences++;
    const token = context.tokenAt(place.position);
    const entry = catalogue.entryOf(token);
    const model = entry && loaded[entries.indexOf(entry)];
    const members = entry && entry.lexemes.length > 1 ? sets.of(token, entry) : undefined;
    const answer = model && decider?.decide(model, context, { ...place, members }, false);
    sample.offer(decider ? (answer?.sense.probability ?? 0) : random(), () => {
      const line = {
        lemma: model?.name ?? named.join('/'),
        // Left open for a new lemma, or each slip of the tagger would be trained as a model of its own.
        pos: model ? token.upos : pos,
        ...textAround(context, place),
        source: `${part}#${Math.floor(place.position / SOURCE_TOKENS) + 1}`,
      };
      if (answer) predictions.set(line, answer.sense);
      return line;
    });
  };

  for (const { name, batches } of corpus) {
    await visitOccurrences(pipeline.run(batches), isWanted, (context, place) => offer(name, context, place));
  }
  return { lines: sample.lines(), predictions, occurrences, labelled: labelled.length };
}
