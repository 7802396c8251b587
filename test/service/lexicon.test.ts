import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lexicon } from '../../lib/index.ts';
import { addToTally, createTally, mergeTally, typesOf } from '../../lib/service/lvcs/type-tally.ts';
import { givenAnalysis } from '../../lib/service/treebank/given-analysis.ts';
import { clause, GERMAN, sentencesOf } from './own-sentences.ts';

test('gathers the forms of a type across texts', async () => {
  const texts = ['A tanács fontos döntést hozott.', 'Végül meghozta a döntéseket.'];
  const { types } = await lexicon(texts, { lang: 'hu', store: null });
  expect(types).toMatchObject([{ lemma: 'döntést hoz', category: 'LVC.full', frequency: 2, logDice: 14 }]);
  expect(types[0].examples).toContain('A tanács fontos [döntést] [hozott].');
});

test('keeps given LVCs, and scores them against all uses of their words', async () => {
  const corpus = await sentencesOf([
    clause('Anna made/make a decision', true),
    clause('Anna made/make a cake', false),
    clause('Anna regretted/regret a decision', false),
  ]);
  expect(await lexicon(corpus, { lang: 'en', store: null })).toMatchObject({
    words: 15,
    types: [{ frequency: 1, logDice: 13 }],
  });
  expect((await lexicon(corpus, { lang: 'en', store: null, minFrequency: 2 })).types).toEqual([]);
});

test('the tallies of parts merge into that of the whole', async () => {
  const corpus = await sentencesOf(GERMAN);
  for (const sentence of corpus) givenAnalysis('de').analyse(sentence);
  const tallyOf = (sentences) => {
    const tally = createTally(2);
    for (const sentence of sentences) addToTally(tally, sentence);
    return tally;
  };
  const whole = typesOf(tallyOf(corpus));
  expect(whole).toHaveLength(2);
  fc.assert(
    fc.property(fc.shuffledSubarray(corpus), (part) => {
      const tally = tallyOf(part);
      mergeTally(tally, structuredClone(tallyOf(corpus.filter((sentence) => !part.includes(sentence)))));
      expect(typesOf(tally)).toEqual(whole);
    }),
    { seed: 1, numRuns: 5 },
  );
});
