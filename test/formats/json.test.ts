import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createSentence, sentenceOfForms } from '../../lib/document/sentence.ts';
import { createToken } from '../../lib/document/token.ts';
import { CodePointIndex } from '../../lib/formats/code-points.ts';
import { toTaggedText, withCodePointOffsets } from '../../lib/formats/json.ts';
import { createJsonWriter } from '../../lib/formats/json-writer.ts';
import { collect, sense, written } from './helpers.ts';

const models = { tagger: 'abc' };
const writer = createJsonWriter({ lang: 'hu', models });

test('the result holds the public fields and no others', () => {
  const sentence = sentenceOfForms(['Kart', 'hozott']);
  Object.assign(sentence.tokens[0], { lemma: 'kar', upos: 'NOUN', feats: 'Case=Acc', sense: sense('kar_végtag', 0.9) });
  Object.assign(sentence.tokens[1], {
    lemma: 'hoz',
    upos: 'VERB',
    feats: '',
    head: null,
    deprel: 'root',
    lexeme: 'elhoz',
  });
  sentence.lvcs = [{ tokens: [0, 1], category: 'LVC.full', lemma: 'kart hoz', probability: 0.6 }];
  const tokens = [
    { text: 'Kart', start: 0, end: 4, lemma: 'kar', upos: 'NOUN', feats: 'Case=Acc', sense: sense('kar_végtag', 0.9) },
    {
      text: 'hozott',
      start: 5,
      end: 11,
      lemma: 'hoz',
      upos: 'VERB',
      feats: '',
      head: null,
      deprel: 'root',
      lexeme: 'elhoz',
    },
  ];
  expect(toTaggedText('hu', models, [sentence])).toStrictEqual({
    lang: 'hu',
    models,
    sentences: [{ start: 0, end: 11, tokens, lvcs: sentence.lvcs }],
  });
});

test('an empty input is still a document', async () => {
  expect(JSON.parse(await written(writer, []))).toEqual({ lang: 'hu', models, sentences: [] });
});

test('code point offsets slice out tokens and evidence', () => {
  const forms = fc.array(fc.string({ unit: fc.constantFrom('a', 'ő', '😀', '𝒳'), minLength: 1 }), { minLength: 1 });
  const property = fc.property(forms, (words) => {
    const sentence = sentenceOfForms(words);
    const spans = sentence.tokens.map(({ start, end }) => [start, end] as const);
    sentence.tokens[0].sense = { ...sense('s', 1), evidence: [{ kind: 'wide', value: '', weight: 1, spans }] };
    const text = words.join(' ');
    const [{ tokens }] = withCodePointOffsets(toTaggedText('hu', models, [sentence]), text).sentences;
    const slice = (start: number, end: number) => [...text].slice(start, end).join('');
    expect(tokens.map(({ start, end }) => slice(start, end))).toEqual(words);
    expect(tokens[0].sense?.evidence[0].spans.map(([start, end]) => slice(start, end))).toEqual(words);
  });
  fc.assert(property, { seed: 1 });
});

test('the streaming writer gives the same document, after its index has forgotten the start', async () => {
  const text = '😀 '.repeat(13_000);
  const sentences = Array.from({ length: 13_000 }, (_, i) =>
    createSentence([createToken('😀', 3 * i, 3 * i + 2, true)]),
  );
  const whole = toTaggedText('hu', models, sentences);
  expect(await written(writer, sentences)).toBe(`${JSON.stringify(whole)}\n`);
  const index = new CodePointIndex();
  index.add(text, 0);
  const streamed = await collect(writer([sentences.slice(0, 9), [], sentences.slice(9)], index));
  expect(streamed.join('')).toBe(`${JSON.stringify(withCodePointOffsets(whole, text))}\n`);
});
