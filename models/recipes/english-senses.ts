import { encodeBundle } from '../../lib/senses/bundle.ts';
import { judgeHomographs, readHomographs, trainHomographs } from './english-senses-homographs.ts';
import { trainNouns } from './english-senses-nouns.ts';
import { type Trial, trainSemCor } from './english-senses-semcor.ts';
import { loadTools } from './english-senses-tools.ts';
import type { BuiltModel } from './recipe.ts';
import { readSemCor } from './semcor.ts';
import { SOURCES } from './sources.ts';

export async function buildEnglishSenses(corpora: string): Promise<BuiltModel> {
  const tools = await loadTools(corpora);
  const semcor = await readSemCor(corpora, tools.grammar);
  const homographs = await trainHomographs(tools, await readHomographs(tools, 'train'));
  const nouns = await trainNouns(tools, semcor);
  const served = new Set([...homographs, ...nouns].map(({ model }) => model.name));
  const words = await trainSemCor(tools, semcor, served);

  const verdicts = judgeHomographs(tools, homographs, await readHomographs(tools, 'eval'));
  const total = (count: keyof Trial): number => words.reduce((sum, { trial }) => sum + trial[count], 0);
  return {
    // The later entry has a word that two claim: `lives` is a homograph before it is a form of `life`.
    bytes: encodeBundle([...words, ...nouns, ...homographs]),
    summary: `Sense models of three kinds.

- ${homographs.length} homographs, such as *bass* and *record*. A model goes by the spelling, and its senses are the pronunciations.
- ${nouns.length} nouns, such as *bank* and *plant*, with coarse senses learnt from model-written examples and SemCor.
- ${words.length} words with WordNet's senses, learnt from SemCor. Each beats its most frequent sense in cross-validation by document,
  by two standard deviations in a sign test. Senses too rare to learn are pooled as \`other\`. The same folds chose these words and
  scored them, so their score is somewhat high.`,
    sources: [SOURCES.homographs, SOURCES.semcor, SOURCES.wordnet, SOURCES.examples],
    scores: {
      'en-homographs eval, accuracy': (100 * verdicts.filter(Boolean).length) / verdicts.length,
      'SemCor words, cross-validated accuracy': (100 * total('right')) / total('lines'),
      'SemCor words, most frequent sense': (100 * total('baseline')) / total('lines'),
      'SemCor words, lines': total('lines'),
    },
  };
}
