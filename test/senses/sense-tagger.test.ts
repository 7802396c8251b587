import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Sentence, sentenceOfForms } from '../../lib/document/sentence.ts';
import { createTag } from '../../lib/document/tag.ts';
import { hashLexeme, setLexeme } from '../../lib/document/token.ts';
import { NO_VECTORS } from '../../lib/learning/word-vectors.ts';
import { encodeBundle, openBundle } from '../../lib/senses/bundle.ts';
import { exampleAt, type SenseExample } from '../../lib/senses/examples.ts';
import { PAPER_FEATURES } from '../../lib/senses/features.ts';
import { unpackNames } from '../../lib/senses/model.ts';
import { SenseTagger } from '../../lib/senses/sense-tagger.ts';
import { isExampleOf, trainSenseModel } from '../../lib/senses/train.ts';

/** Each word is `form`, a noun, or `form:lemma:UPOS`. */
function tagged(text: string, startsDocument = false) {
  const words = text.split(' ').map((word) => word.split(':'));
  const sentence = sentenceOfForms(
    words.map(([form]) => form),
    startsDocument,
  );
  sentence.tokens.forEach((token, i) => {
    const [form, lemma = form, upos = 'NOUN'] = words[i];
    Object.assign(token, {
      lemma,
      upos,
      formHash: hashLexeme(form),
      tag: createTag(upos, ''),
      lexemeHash: hashLexeme(lemma),
    });
  });
  return sentence;
}

const line = (text: string, sense: string) => exampleAt([tagged(text)], 0, sense, text) as SenseExample;
const ambiguity = (name: string, upos: string, senses: string[][]) => ({
  name,
  upos,
  senses: senses.map(([id, lemma]) => ({ id, lemma, gloss: `a ${id}` })),
});
const daru = ambiguity('daru', 'NOUN', [
  ['bird', 'daru'],
  ['machine', 'daru'],
]);
const trust = ambiguity('megbíz/megbízik', 'VERB', [
  ['charge', 'megbíz'],
  ['trust', 'megbízik'],
]);
const settings = { ...PAPER_FEATURES, wideWindow: 6 };
const daruLines = [line('daru tó', 'bird'), line('daru nád', 'bird'), line('daru beton megbíz', 'machine')];
const trustLines = [line('megbízott feladat', 'charge'), line('megbízott benne', 'trust')];
const bundle = encodeBundle([
  trainSenseModel(daru, daruLines, { method: 'naive-bayes', features: settings }, NO_VECTORS),
  trainSenseModel(trust, trustLines, { method: 'decision-list', features: settings }, NO_VECTORS),
]);
const LEMMAS: Record<string, string[]> = { megbízott: ['megbíz', 'megbízik'], bízott: ['bíz', 'bízik'] };
const lemmatiser = { lemmasOf: (form: string) => (LEMMAS[form] ?? []).map((lemma) => ({ lemma, upos: 'VERB' })) };

async function run(batches: Sentence[][], source = openBundle(bundle)) {
  const sentences: Sentence[] = [];
  for await (const batch of new SenseTagger(source, lemmatiser, NO_VECTORS).run(batches, { evidence: true }))
    sentences.push(...batch);
  return sentences.flatMap(({ tokens }) => tokens);
}

test('context crosses sentences but not documents', async () => {
  const [within] = await run([[tagged('daru')], [tagged('beton')]]);
  expect(within.sense).toMatchObject({ id: 'machine', gloss: 'a machine', alternatives: [{ id: 'bird' }] });
  expect(within.sense?.evidence[0]).toMatchObject({ kind: 'wide', value: 'beton', spans: [[0, 5]] });
  expect((await run([[tagged('daru')], [tagged('beton', true)]]))[0].sense?.id).toBe('bird');
  expect((await run([[tagged('beton')], [tagged('daru', true)]]))[1].sense?.id).toBe('bird');
});

test('a repeated word counts once', async () => {
  const [{ sense }] = await run([[tagged('daru'), tagged('beton beton beton')]]);
  expect(sense?.evidence.filter(({ value }) => value === 'beton')).toHaveLength(1);
});

test('batching changes nothing', async () => {
  const word = fc.constantFrom('daru', 'tó', 'beton', 'benne', 'megbízott:megbíz:VERB', 'ház '.repeat(120).trim());
  const text = fc.array(word, { minLength: 1, maxLength: 4 }).map((words) => words.join(' '));
  const stream = fc.array(fc.record({ text, document: fc.nat(5), cut: fc.boolean() }), { maxLength: 12 });
  await fc.assert(
    fc.asyncProperty(stream, async (items) => {
      const batches: Sentence[][] = [[]];
      for (const { text, document, cut } of items) {
        batches.at(-1)?.push(tagged(text, document === 0));
        if (cut) batches.push([]);
      }
      const results = async (input: Sentence[][]) =>
        JSON.stringify((await run(input)).map(({ lemma, sense }) => [lemma, sense]));
      expect(await results(batches)).toBe(
        await results([items.map(({ text, document }) => tagged(text, document === 0))]),
      );
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('a sentence is held back only until its window is full', async () => {
  const batches = ['ház', 'daru', 'a b c', 'd e f', 'g'].map((text) => [tagged(text)]);
  const sizes: number[] = [];
  for await (const batch of new SenseTagger(openBundle(bundle), lemmatiser, NO_VECTORS).run(batches))
    sizes.push(batch.length);
  expect(sizes).toEqual([1, 3, 1]);
});

test('only the models that a batch needs are loaded', async () => {
  const source = openBundle(bundle);
  const calls: (readonly string[])[] = [];
  const load = (names: readonly string[]) => {
    calls.push(names);
    return source.load(names);
  };
  await run([[tagged('ház')], [tagged('daru daru')]], { ...source, load });
  expect(calls).toEqual([['daru NOUN']]);
});

test.each([
  ['megbízott:megbíz:VERB', {}, 'megbízik', undefined, 'trust'],
  ['megbízott:megbíz:VERB', { lemmaGiven: true }, 'megbíz', 'megbízik', 'trust'],
  ['bízott:bíz:VERB', { lexeme: 'megbíz' }, 'bízik', 'megbízik', 'trust'],
  ['bízott:bíz:VERB', { lexeme: 'rábíz' }, 'bíz', 'rábíz', undefined],
  ['megbízta:megbíz:VERB', {}, 'megbíz', undefined, undefined],
  ['megbízott:megbíz:NOUN', {}, 'megbíz', undefined, undefined],
  ['megbízott:megbíz:VERB', { sense: { id: 'mine' } }, 'megbíz', undefined, 'mine'],
])('in a set, %s with %o', async (word, given, lemma, lexeme, sense) => {
  const sentence = tagged(`${word} benne`);
  Object.assign(sentence.tokens[0], given);
  if ('lexeme' in given) setLexeme(sentence.tokens[0], given.lexeme);
  const [token] = await run([[sentence]]);
  expect([token.lemma, token.lexeme, token.sense?.id]).toEqual([lemma, lexeme, sense]);
});

test.each(['Daru:Daru:PROPN', 'Daru:daru:NOUN Anna:Anna:PROPN'])('the name %s has no sense', async (text) => {
  expect((await run([[tagged(text)]]))[0].sense).toBeUndefined();
});

test('a line with a detached preverb is an example of the joined verb only', () => {
  const example = line('bízott:bíz:VERB', 'trust');
  setLexeme(example.context.tokens[0], 'megbíz');
  expect(isExampleOf(trust, example)).toBe(true);
  setLexeme(example.context.tokens[0], 'rábíz');
  expect(isExampleOf(trust, example)).toBe(false);
});

test('a model keeps its settings and the names of its features', async () => {
  const [model] = await openBundle(bundle).load(['daru NOUN']);
  expect(model.features).toEqual(settings);
  expect(unpackNames(model.names).map(({ kind, value }) => `${kind}: ${value}`)).toEqual(
    expect.arrayContaining(['wide: tó', 'near: tó', 'adjacent: _ tó', 'bigram: _ tó (end)', 'category: +2 NOUN']),
  );
});

test('training names what is wrong with its input', () => {
  expect(() =>
    trainSenseModel(daru, [line('daru', 'brid')], { method: 'naive-bayes', features: settings }, NO_VECTORS),
  ).toThrow('"brid" is not a sense');
  expect(() => trainSenseModel(daru, [], { method: 'naive-bayes', features: settings }, NO_VECTORS)).toThrow(
    'no labelled line',
  );
  expect(() =>
    trainSenseModel(daru, daruLines, { method: 'naive-bayes', features: { ...settings, wideWindow: 999 } }, NO_VECTORS),
  ).toThrow('0 to 200');
});
