import { expect, test } from 'vitest';
import type { LvcCategory } from '../../lib/document/sentence.ts';
import { languageOf } from '../../lib/languages/index.ts';
import { encodeModel } from '../../lib/learning/model-file.ts';
import { LVC_DICTIONARY } from '../../lib/lvc/dictionary.ts';
import { DictionaryTagger } from '../../lib/lvc/dictionary-tagger.ts';
import { trainDictionary } from '../../lib/lvc/train-dictionary.ts';
import { tagged } from '../grammar/tagged.ts';

const hungarian = languageOf('hu');

function examples(count: number, text: string, category?: LvcCategory) {
  return Array.from({ length: count }, () => ({
    ...tagged(text),
    lvcs: category ? [{ tokens: [0, 1], category }] : [],
  }));
}

const corpus = [
  ...examples(9, 'kapcsolatot/Acc/kapcsolat tart/V', 'LVC.full'),
  ...examples(5, 'titokban/Ine/titok tart/V', 'LVC.full'),
  ...examples(3, 'titokban/Ine/titok tart/V'),
  ...examples(4, 'kárt/Acc/kár okoz/V', 'LVC.cause'),
  ...examples(9, 'kutyát/Acc/kutya tart/V'),
];
const tagger = new DictionaryTagger(trainDictionary(corpus, hungarian), hungarian);
const predict = (text: string) => tagger.predict(tagged(text));

test('a type keeps its category and is found in the other order', () => {
  expect(predict('okozott/V/okoz nagy/ADJ károkat/Acc/kár')).toMatchObject([
    { tokens: [0, 2], category: 'LVC.cause', lemma: 'kárt okoz' },
  ]);
});

test('a type that is often literal is less probable', () => {
  const [sure] = predict('kapcsolatot/Acc/kapcsolat tart/V');
  const [unsure] = predict('titokban/Ine/titok tart/V');
  expect(sure.probability).toBeGreaterThan(0.85);
  expect(unsure.probability).toBeCloseTo(5 / 8, 0.7);
});

test('a verb takes one of two competing nouns', () => {
  expect(predict('titokban/Ine/titok tartja/V/tart kapcsolatát/Acc/kapcsolat')).toHaveLength(1);
});

test.each(['kutyát/Acc/kutya tart/V', 'kárban/Ine/kár okoz/V', 'kárt/Acc/kár lát/V , és/CCONJ okoz/V'])(
  'no LVC in %s',
  (text) => {
    expect(predict(text)).toEqual([]);
  },
);

test('training twice gives the same bytes', () => {
  const build = () => encodeModel(LVC_DICTIONARY, trainDictionary(corpus, hungarian));
  expect(build()).toEqual(build());
});
