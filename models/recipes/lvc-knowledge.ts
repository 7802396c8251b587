import { readFile } from 'node:fs/promises';
import type { Sentence } from '../../lib/document/sentence.ts';
import { hashLexeme } from '../../lib/document/token.ts';
import { openText } from '../../lib/formats/decode.ts';
import { readText } from '../../lib/formats/text.ts';
import type { Language } from '../../lib/languages/language.ts';
import { buildIndex, lookUp } from '../../lib/learning/hash-index.ts';
import { spellCompounds } from '../../lib/lvc/classifier/compounds.ts';
import {
  isLvc,
  keyOfType,
  type LabelledType,
  type LvcKnowledge,
  NounFact,
  packTypes,
  TYPE_LABELS,
  TypeFact,
} from '../../lib/lvc/classifier/knowledge.ts';
import { defaultLists } from '../../lib/lvc/lists.ts';
import { loadGrammar } from '../../lib/service/grammar.ts';
import { loadVectors } from '../../lib/service/vectors.ts';
import { bundledPath } from '../../lib/storage/bundled.ts';
import { cached } from './cache.ts';
import { hungarianTextFiles } from './corpus-text.ts';
import { measureAssociation } from './lvc-association.ts';
import { englishFacts, hungarianFacts } from './lvc-lexicons.ts';
import { readWordNet } from './wordnet.ts';

export const exampleFile = (lang: string, name: string): URL =>
  new URL(`../examples/lvc/${lang}-${name}`, import.meta.url);

export async function readLines(file: URL): Promise<string[]> {
  return (await readFile(file, 'utf8')).split('\n').filter((line) => line.trim() !== '' && !line.startsWith('#'));
}

async function readTypes({ code, lvc }: Language): Promise<LabelledType[]> {
  return (await readLines(exampleFile(code, 'types.tsv'))).slice(1).map((line) => {
    const [phrase, noun, ownMarker, written] = line.split('\t');
    // A particle marks its noun as a preposition does: `carry out`.
    const [verb, marker = ownMarker] = phrase.split(' ');
    const label = TYPE_LABELS.find((known) => known === written);
    if (!label) throw new Error(`Unknown label in ${code}-types.tsv: ${line}`);
    return { verb: lvc.verbVariants.get(verb) ?? verb, noun, marker, label };
  });
}

/** For English, the only such text that we may ship from is WordNet's definitions and examples. */
async function* unlabelledText(corpora: string, language: Language): AsyncGenerator<Sentence> {
  const { analyse } = await loadGrammar(language.code);
  const glosses = async (): Promise<string[]> => [
    ...new Set((await readWordNet()).map(({ synset }) => `${synset.split(' | ')[1]}\n\n`)),
  ];
  const texts =
    language.code === 'hu'
      ? hungarianTextFiles(corpora)
          .slice(0, 1)
          .map((file) => openText(file))
      : [await glosses()];
  for (const text of texts) {
    for await (const batch of readText(text, { language })) {
      for (const sentence of batch) analyse(sentence);
      yield* batch;
    }
  }
}

function mergeFacts(...sources: Iterable<readonly [number, number]>[]): Int32Array {
  const merged = new Map<number, number>();
  for (const source of sources) for (const [key, facts] of source) merged.set(key, (merged.get(key) ?? 0) | facts);
  return buildIndex(merged);
}

export async function buildKnowledge(corpora: string, language: Language): Promise<LvcKnowledge> {
  const { code } = language;
  const vectors = await loadVectors(code);
  const isCommon = (noun: string): boolean => lookUp(vectors.index, hashLexeme(noun)) >= 0;
  const lexicon = await (code === 'hu' ? hungarianFacts(corpora) : englishFacts(corpora, isCommon));
  const types = new Map([...lexicon.lvcs, ...(await readTypes(language))].map((type) => [keyOfType(type), type]));
  const lvcs = [...types.values()].filter(isLvc);
  const association = await cached(
    `${code}-association`,
    [exampleFile(code, 'types.tsv'), bundledPath(code, 'tagger.lxm'), new URL('lvc-association.ts', import.meta.url)],
    () =>
      measureAssociation(
        unlabelledText(corpora, language),
        [...new Set(lvcs.map(({ verb }) => verb))],
        defaultLists(language)['light-verbs'],
        language,
      ),
  );
  const events = await readLines(exampleFile(code, 'event-nouns.txt'));
  return {
    types: packTypes([...types.values()]),
    typeFacts: mergeFacts(
      Array.from(types, ([key, { label }]) => [key, (1 + TYPE_LABELS.indexOf(label)) << TypeFact.LABEL] as const),
      lexicon.types,
      association.types,
    ),
    nounFacts: mergeFacts(
      events.map((noun) => [hashLexeme(noun), 1 << NounFact.LISTED_EVENT] as const),
      lexicon.nouns,
      association.nouns,
    ),
    compounds: Int32Array.from(
      [...spellCompounds(lvcs, language.lvc).keys()].filter((hash) => association.lexemes.has(hash)),
    ),
  };
}
