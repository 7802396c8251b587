import { join } from 'node:path';
import { readInventory, readSenseLines } from '../../lib/formats/sense-lines.ts';
import { languageOf } from '../../lib/languages/index.ts';
import { encodeBundle } from '../../lib/senses/bundle.ts';
import { DEFAULT_METHOD, settingsFor } from '../../lib/senses/settings.ts';
import { isExampleOf, trainSenseModel } from '../../lib/senses/train.ts';
import { loadGrammar } from '../../lib/service/grammar.ts';
import { evaluateSenses } from '../../lib/service/senses/evaluate-senses.ts';
import { exampleOfLine } from '../../lib/service/senses/sense-examples.ts';
import { loadVectors } from '../../lib/service/vectors.ts';
import type { BuiltModel } from './recipe.ts';
import { SOURCES } from './sources.ts';
import { readWrittenExamples } from './written-examples.ts';

/** A Hungarian adjective also serves as a noun (`a hetest`), and an adverb as a postposition (`a folyón túl`). */
const OTHER_UPOS: Record<string, string[]> = { ADJ: ['NOUN'], ADV: ['ADP'] };

export async function buildHungarianSenses(corpora: string): Promise<BuiltModel> {
  const [grammar, vectors] = await Promise.all([loadGrammar('hu'), loadVectors('hu')]);
  const folder = join(corpora, 'senses', 'hu-homonyms');
  const inventory = await readInventory(join(folder, 'inventory.tsv'));
  const concordance = await readSenseLines(join(folder, 'concordance.tsv'), { warn: console.error });
  const lemmaOfSense = new Map(inventory.map(({ sense, lemma }) => [sense, lemma]));
  const written = [...(await readWrittenExamples('hu')).values()]
    .flat()
    .map((line) => ({ ...line, lemma: lemmaOfSense.get(line.sense ?? '') ?? line.lemma }));

  const models = [...new Set(inventory.map(({ lemma }) => lemma))].map((name) => {
    const rows = inventory.filter(({ lemma }) => lemma === name);
    const senses = rows.map((row) => ({ id: row.sense, lemma: row.senseLemma ?? name, gloss: row.gloss ?? '' }));
    const upos = rows[0].pos ?? '';
    const ambiguity = { name, upos, otherUpos: OTHER_UPOS[upos], senses };
    const examples = [...concordance, ...written]
      .filter(({ lemma }) => lemma === name)
      .flatMap((line) => exampleOfLine(line, languageOf('hu'), grammar) ?? [])
      .filter((example) => isExampleOf(ambiguity, example));
    return trainSenseModel(ambiguity, examples, settingsFor(), vectors);
  });
  const { methods } = await evaluateSenses({
    lang: 'hu',
    lines: concordance,
    extra: written,
    methods: [settingsFor()],
    folds: 10,
    seed: 1,
  });
  const { micro, minorityRecall } = methods[DEFAULT_METHOD];
  return {
    bytes: encodeBundle(models),
    summary:
      `One model for each of ${models.length} ambiguities, learnt from a concordance and ${written.length} model-written examples. ` +
      'In the cross-validation the examples join every training fold and are never tested.',
    sources: [SOURCES.homonyms, SOURCES.examples],
    scores: {
      'hu-homonyms, ten-fold, accuracy': micro,
      'hu-homonyms, ten-fold, recall on minority senses': minorityRecall.micro,
    },
  };
}
