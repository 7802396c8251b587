import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { readSentences } from '../../lib/formats/files.ts';
import { encodeModel, packStrings } from '../../lib/learning/model-file.ts';
import { LONG_LISTS, type LongLists } from '../../lib/lvc/lists.ts';
import type { BuiltModel } from './recipe.ts';
import { SOURCES, type Source } from './sources.ts';
import { readWordNet } from './wordnet.ts';

const DERIVATIONS: Source = {
  name: 'Hungarian derivations',
  credit: 'UniMorph (unimorph/hun)',
  licence: 'CC BY-SA 3.0',
};
const MIN_NAME_COUNT = 2;
/** Agents and instruments derive from verbs, but name no event. */
const NO_EVENT = { hu: /[óő]$/, en: /..(er|or|ist)$/ };

async function hungarianStems(corpora: string): Promise<string[]> {
  const table = gunzipSync(await readFile(join(corpora, 'grammar/hu-derivations.tsv.gz'))).toString();
  const rows = table.split('\n').map((line) => line.split('\t'));
  const listed = rows.filter(([, , parts]) => parts === 'V:N').map(([, noun]) => noun);
  // Any verb makes an action noun, whether or not the table has it.
  const verbs = rows.flatMap(([base, derived, parts = '']) => [
    ...(parts.startsWith('V:') ? [base] : []),
    ...(parts.endsWith(':V') ? [derived] : []),
  ]);
  const roots = verbs.map((verb) => verb.replace(/ik$/, ''));
  const possible = new Set(
    roots.flatMap((root) => [root, root.replace(/[eoö]([zlgr])$/, '$1')]).flatMap((root) => [`${root}ás`, `${root}és`]),
  );
  const attested = (await readSentences(join(corpora, 'grammar/hu-nerkor/train.conllup.gz')))
    .flatMap(({ tokens }) => tokens.map(({ lemma = '' }) => lemma))
    .filter((lemma) => possible.has(lemma));
  return [...listed, ...attested].filter((noun) => !NO_EVENT.hu.test(noun));
}

/** Nouns that are verbs themselves, or that WordNet derives from or to one. */
async function englishStems(): Promise<string[]> {
  const senses = await readWordNet();
  const verbs = new Set(senses.filter(({ part }) => part === 'verb').map(({ lemma }) => lemma));
  const nouns = senses.filter(({ part, lemma }) => part === 'noun' && /^[a-z]+$/.test(lemma));
  const derived = nouns.filter(({ lemma, synset }) => {
    const word = synset.split(' ').indexOf(lemma, 4) / 2 - 1;
    const pointer = new RegExp(` \\+ \\d{8} v ${word.toString(16).padStart(2, '0')}`);
    return verbs.has(lemma) || (pointer.test(synset) && !NO_EVENT.en.test(lemma));
  });
  return derived.map(({ lemma }) => lemma);
}

async function namesIn(treebank: string): Promise<string[]> {
  const counts = new Map<string, number>();
  for (const { tokens } of await readSentences(treebank)) {
    for (const { upos, lemma = '' } of tokens) {
      if (upos === 'PROPN' && /^\p{Lu}\p{L}+$/u.test(lemma)) counts.set(lemma, (counts.get(lemma) ?? 0) + 1);
    }
  }
  return [...counts].filter(([, count]) => count >= MIN_NAME_COUNT).map(([name]) => name);
}

export async function buildLists(corpora: string, lang: string): Promise<BuiltModel> {
  const isHungarian = lang === 'hu';
  const stems = [...new Set(isHungarian ? await hungarianStems(corpora) : await englishStems())].sort();
  const treebank = isHungarian ? 'hu-nerkor/train.conllup.gz' : 'en-ewt/train.conllu.gz';
  const names = (await namesIn(join(corpora, 'grammar', treebank))).sort();
  const lists: LongLists = { stems: packStrings(stems), names: packStrings(names) };
  return {
    bytes: encodeModel(LONG_LISTS, lists),
    summary: `The default lists of ${stems.length} nouns that derive from a verb and of ${names.length} names.`,
    sources: isHungarian ? [DERIVATIONS, SOURCES.nerkor] : [SOURCES.wordnet, SOURCES.ewt],
    scores: {},
  };
}
