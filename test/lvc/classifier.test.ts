import { describe, expect, test } from 'vitest';
import { type LvcCategory, sentenceOfForms } from '../../lib/document/sentence.ts';
import { anyLanguage, languageOf } from '../../lib/languages/index.ts';
import { decodeModel, encodeModel } from '../../lib/learning/model-file.ts';
import { NO_VECTORS } from '../../lib/learning/word-vectors.ts';
import { ClassifierTagger } from '../../lib/lvc/classifier/tagger.ts';
import { trainClassifier } from '../../lib/lvc/classifier/train.ts';
import { defaultLists } from '../../lib/lvc/lists.ts';
import { LVC_MODEL, type LvcModel } from '../../lib/lvc/method.ts';
import { loadGrammar } from '../../lib/service/grammar.ts';
import { loadVectors } from '../../lib/service/vectors.ts';
import { readBundled } from '../../lib/storage/bundled.ts';
import { tagged } from '../grammar/tagged.ts';

const bare = (language) => ({ language, lists: defaultLists(language), vectors: NO_VECTORS });

describe('from scratch', () => {
  const examples = (count: number, text: string, category?: LvcCategory) =>
    Array.from({ length: count }, () => ({ ...tagged(text), lvcs: category ? [{ tokens: [0, 1], category }] : [] }));
  const corpus = [
    ...examples(18, 'kapcsolatot/Acc/kapcsolat tart/V', 'LVC.full'),
    ...examples(12, 'titokban/Ine/titok tart/V', 'LVC.full'),
    ...examples(6, 'titokban/Ine/titok tart/V'),
    ...examples(8, 'kárt/Acc/kár okoz/V', 'LVC.cause'),
    ...examples(18, 'kutyát/Acc/kutya tart/V'),
  ];
  const resources = bare(languageOf('hu'));
  const tagger = new ClassifierTagger(trainClassifier(corpus, resources), resources);
  const predict = (text: string) => tagger.predict(tagged(text));

  test('a type keeps its category and is found in the other order', () => {
    expect(predict('okozott/V/okoz károkat/Acc/kár')).toMatchObject([
      { tokens: [0, 1], category: 'LVC.cause', lemma: 'kárt okoz' },
    ]);
  });

  test('a type that is often literal is less probable', () => {
    expect(predict('kapcsolatot/Acc/kapcsolat tart/V')[0].probability).toBeGreaterThan(0.85);
    expect(predict('titokban/Ine/titok tart/V')[0].probability).toBeCloseTo(2 / 3, 0.7);
    expect(predict('kutyát/Acc/kutya tart/V')).toEqual([]);
  });

  test('a verb takes one of two competing nouns', () => {
    expect(predict('titokban/Ine/titok tartja/V/tart kapcsolatát/Acc/kapcsolat')).toHaveLength(1);
  });

  test('sentences that are not annotated teach nothing, and training is repeatable', () => {
    const build = (sentences) => encodeModel(LVC_MODEL, trainClassifier(sentences, resources));
    expect(build([...corpus, tagged('kárt/Acc/kár okoz/V')])).toEqual(build(corpus));
  });

  test('one sentence is enough to learn its type, and not its verb', () => {
    const learnt = new ClassifierTagger(
      trainClassifier(examples(1, 'esküt/Acc/eskü fogad/V', 'LVC.full'), resources),
      resources,
    );
    expect(learnt.predict(tagged('esküt/Acc/eskü fogad/V'))).toHaveLength(1);
    expect(learnt.predict(tagged('vendéget/Acc/vendég fogad/V'))).toEqual([]);
  });

  test('a language that is not bundled needs only lemmas, tags and trees', () => {
    const german = (noun: string, isLvc?: boolean) => {
      const sentence = tagged(`in/ADP ${noun}/NOUN ziehen/V`);
      [
        [1, 'case'],
        [2, 'obl'],
        [null, 'root'],
      ].forEach(([head, deprel], at) => {
        Object.assign(sentence.tokens[at], { head, deprel });
      });
      return { ...sentence, lvcs: isLvc ? [{ tokens: [0, 1, 2], category: 'LVC.full' as const }] : [] };
    };
    const other = bare(anyLanguage('de'));
    const sentences = Array.from({ length: 20 }, (_, at) => (at % 2 ? german('Betracht', true) : german('Stadt')));
    const learnt = new ClassifierTagger(trainClassifier(sentences, other), other);
    expect(learnt.predict(german('Betracht'))).toMatchObject([{ tokens: [0, 1, 2] }]);
    expect(learnt.predict(german('Stadt'))).toEqual([]);
  });
});

async function bundled(lang: string) {
  const grammar = await loadGrammar(lang);
  const resources = { ...bare(languageOf(lang)), vectors: await loadVectors(lang) };
  const { classifier } = decodeModel<Required<LvcModel>>(LVC_MODEL, await readBundled(lang, 'lvcs.lxm'));
  const read = (text: string, ...spans: number[][]) => {
    const sentence = sentenceOfForms(text.split(' '));
    grammar.analyse(sentence);
    grammar.parse(sentence);
    return { ...sentence, lvcs: spans.map((tokens) => ({ tokens, category: 'LVC.full' as const })) };
  };
  const finder = (data = classifier, dictionary: string[] = []) => {
    const tagger = new ClassifierTagger(data, { ...resources, lists: { ...resources.lists, dictionary } });
    return (text: string) => tagger.predict(read(text)).map(({ lemma }) => lemma);
  };
  return { read, finder, add: (sentences, base = classifier) => trainClassifier(sentences, resources, base) };
}

const models = { hu: await bundled('hu'), en: await bundled('en') };

test.each([
  ['en', 'The board made a decision .', ['make a decision']],
  ['en', 'We took the weather into account .', ['take into account']],
  ['en', 'The storm caused serious damage .', ['cause damage']],
  ['en', 'They carried out a thorough investigation .', ['carry out an investigation']],
  ['en', 'She gave us advice and support .', ['give advice', 'give support']],
  ['en', 'We will make a decision tomorrow .', ['make a decision']],
  ['en', 'He made a cake .', []],
  ['en', 'The meeting took place on Monday .', []],
  ['en', 'They announced the decision .', []],
  ['hu', 'A tanács meghozta a döntéseket .', ['döntést hoz']],
  ['hu', 'Figyelembe vettük az időjárást .', ['figyelembe vesz']],
  ['hu', 'Pénzt adott a fiának .', []],
  ['hu', 'Vérszemet kapott .', []],
  ['hu', 'Holnap kerül sor a tárgyalásra .', []],
])('the bundled %s model: %s', (lang, text, expected) => {
  expect(models[lang].finder()(text)).toEqual(expected);
});

describe('further training', () => {
  const { read, finder, add } = models.en;

  test('one sentence teaches a type, even of a new verb, and the rest is kept', () => {
    const first = add([read('They baked a cake .', [1, 3])]);
    const find = finder(add([read('He made a cake .', [1, 3])], first));
    expect(find('Ann bakes lovely cakes .')).toEqual(['bake a cake']);
    expect(find('We will make the cake tomorrow .')).toEqual(['make a cake']);
    expect(find('He made a chair .')).toEqual([]);
    expect(find('The board made a decision .')).toEqual(['make a decision']);
  });

  test('one sentence unmarks a type, and no other', () => {
    const find = finder(add([read('The board made a decision .')]));
    expect(find('The board made a decision .')).toEqual([]);
    expect(find('The board made a mistake .')).toEqual(['make a mistake']);
  });

  test('one sentence unmarks a compound', () => {
    const text = 'A döntéshozatal lassú volt .';
    expect(models.hu.finder()(text)).toEqual(['döntést hoz']);
    expect(models.hu.finder(models.hu.add([models.hu.read(text)]))(text)).toEqual([]);
  });
});

test("the entries of a user's dictionary are marked too", () => {
  const find = models.en.finder(undefined, ['bake a cake', 'make a decision']);
  expect(find('She baked two cakes and made a decision .')).toEqual(['bake a cake', 'make a decision']);
  expect(find('He made a mistake .')).toEqual(['make a mistake']);
});
