import { expect, test } from 'vitest';
import type { SentenceBatches } from '../../lib/document/sentence.ts';
import { formatGrammarScores, scoreGrammar } from '../../lib/evaluation/grammar.ts';
import { languageOf } from '../../lib/languages/index.ts';
import { read, table } from '../formats/helpers.ts';

/** Fills only what is missing, as the tagger does, so leaked answers would score. */
const allNouns = {
  language: languageOf('en'),
  async *run(batches: SentenceBatches) {
    for await (const batch of batches) {
      for (const token of batch.flatMap((sentence) => sentence.tokens)) {
        token.upos ??= 'NOUN';
        token.feats ??= 'A=1|B=2';
        token.lemma ??= token.text;
      }
      yield batch;
    }
  },
};

test('scores from the forms alone, and compares features as sets', async () => {
  const gold = await read(
    table(
      '# global.columns = FORM LEMMA UPOS FEATS MISC',
      'Cats cat NOUN B=2|A=1 _',
      'eat eat VERB _ _',
      'fish fish NOUN A=1 SpaceAfter=No',
      '. . PUNCT _ _',
    ),
  );
  const scores = await scoreGrammar([gold], allNouns);
  expect(scores).toMatchObject({ words: 4, upos: 50, features: 25, lemma: 75, segmentation: { tokens: { f1: 100 } } });
  expect(formatGrammarScores(scores)).toMatch(/^Features +25\.00$/m);
});

test('gives no score for what the file does not record', async () => {
  const scores = await scoreGrammar([await read(table('# global.columns = FORM UPOS', 'cat NOUN'))], allNouns);
  expect(scores).toEqual({ words: 1, upos: 100, features: null, lemma: null, segmentation: null });
  expect(formatGrammarScores(scores)).toMatch(/^Lemma +-$/m);
});
