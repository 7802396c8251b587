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
        token.head ??= 1;
        token.deprel ??= 'obj:any';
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
  expect(scores).toEqual({
    words: 1,
    upos: 100,
    features: null,
    lemma: null,
    uas: null,
    las: null,
    arguments: null,
    segmentation: null,
  });
  expect(formatGrammarScores(scores)).toMatch(/^Lemma +-$/m);
});

test('scores trees over all tokens, without subtypes, and the arguments of verbs apart', async () => {
  const gold = await read(
    table(
      '# global.columns = FORM UPOS HEAD DEPREL',
      'Cats NOUN 2 nsubj',
      'want VERB 0 root',
      'food NOUN 2 obj:lvc',
      'cooked VERB 3 acl',
      'today NOUN 4 obl:tmod',
    ),
  );
  expect(await scoreGrammar([gold], allNouns)).toMatchObject({ uas: 40, las: 20, arguments: 50 });
});
