import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { sentenceOfForms } from '../../lib/document/sentence.ts';
import { PARSER_MODEL, Parser } from '../../lib/grammar/parser/parser.ts';
import { trainParser } from '../../lib/grammar/parser/train.ts';
import { tag } from '../../lib/index.ts';
import { encodeModel } from '../../lib/learning/model-file.ts';
import { loadGrammar } from '../../lib/service/grammar.ts';
import { tagged } from './tagged.ts';

it.each([
  ['en', 'The committee made a quick decision in March.', 'committee nsubj made, decision obj made, March obl made'],
  [
    'hu',
    'A bizottság gyors döntést hozott az ülésen.',
    'bizottság nsubj hozott, döntést obj hozott, ülésen obl hozott',
  ],
  ['hu', 'Levelet írt, mert választ vár.', 'Levelet obj írt, választ obj vár'],
])('the bundled %s parser ties arguments to their verbs: %s', async (lang, text, arcs) => {
  const [{ tokens }] = (await tag(text, { lang })).sentences;
  const found = tokens.map(({ text, deprel, head }) => `${text} ${deprel} ${tokens[head]?.text}`);
  expect(found).toEqual(expect.arrayContaining(arcs.split(', ')));
});

it('always gives a tree with one root, and keeps the heads that are given', async () => {
  const grammar = await loadGrammar('en');
  const word = fc.record({
    form: fc.constantFrom('the', 'dog', 'saw', 'and', 'in', ',', 'ran', 'big', 'that'),
    rank: fc.nat(),
    parent: fc.nat(),
    isGiven: fc.boolean(),
  });
  fc.assert(
    fc.property(fc.array(word, { minLength: 1, maxLength: 25 }), (words) => {
      const sentence = sentenceOfForms(words.map(({ form }) => form));
      const { tokens } = sentence;
      // Each word hangs on one ranked before it, which makes any tree, crossing arcs included.
      const order = [...words.keys()].sort((a, b) => words[a].rank - words[b].rank);
      order.forEach((at, rank) => {
        if (words[at].isGiven) tokens[at].head = rank === 0 ? null : order[words[at].parent % rank];
      });
      const given = tokens.map(({ head }) => head);
      grammar.analyse(sentence);
      grammar.parse(sentence);

      expect(tokens.filter(({ head }) => head === null)).toHaveLength(1);
      tokens.forEach((token, at) => {
        if (words[at].isGiven) expect(token.head).toBe(given[at]);
        expect(token.deprel === 'root').toBe(token.head === null);
        expect(tokens.reduce((above) => (above === null ? null : tokens[above].head), at)).toBeNull();
      });
    }),
    { seed: 1, numRuns: 500 },
  );
});

describe('training a parser', () => {
  // An invented language in which the verb comes last, and case alone tells objects from obliques.
  const sentenceOf = (cases) => {
    const sentence = tagged([...cases.map((name, i) => `n${i}/${name}`), 'v/V'].join(' '));
    const arcs = [...cases.map((name) => [cases.length, name === 'Acc' ? 'obj' : 'obl']), [null, 'root']];
    return { sentence, arcs };
  };
  const cases = fc.array(fc.constantFrom('Acc', 'Ine'), { maxLength: 5 });
  const treebank = fc.sample(cases, { seed: 2, numRuns: 100 }).map((sample) => {
    const { sentence, arcs } = sentenceOf(sample);
    for (const [at, token] of sentence.tokens.entries()) [token.head, token.deprel] = arcs[at];
    return sentence;
  });

  it('learns it', () => {
    const parser = new Parser(trainParser(treebank));
    fc.assert(
      fc.property(cases, (sample) => {
        const { sentence, arcs } = sentenceOf(sample);
        parser.parse(sentence);
        expect(sentence.tokens.map(({ head, deprel }) => [head, deprel])).toEqual(arcs);
      }),
      { seed: 3 },
    );
  });

  it('gives the same model each time', () => {
    const build = () => encodeModel(PARSER_MODEL, trainParser(treebank));
    expect(Buffer.compare(build(), build())).toBe(0);
  });
});
