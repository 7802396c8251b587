import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError, LimitError } from '../../lib/document/errors.ts';
import { sentenceOfForms } from '../../lib/document/sentence.ts';
import { languageOf } from '../../lib/languages/index.ts';
import { decodeModel, encodeModel } from '../../lib/learning/model-file.ts';
import { NO_VECTORS } from '../../lib/learning/word-vectors.ts';
import type { LvcLists } from '../../lib/lvc/lists.ts';
import { checkLvcMethod, createLvcTagger, LVC_MODEL, type LvcModel, trainLvcModel } from '../../lib/lvc/method.ts';
import { labelsOf, lvcsOf } from '../../lib/lvc/paper/crf-labels.ts';
import { loadBundledLists } from '../../lib/service/lvcs/bundled-lists.ts';
import { grammarOf } from '../../lib/service/shared-grammar.ts';

/** Stars mark the words of an LVC. */
async function analysed(lang: string, text: string) {
  const words = text.split(' ');
  const sentence = sentenceOfForms(words.map((word) => word.replace('*', '')));
  const tokens = words.flatMap((word, at) => (word.includes('*') ? [at] : []));
  sentence.lvcs = tokens.length > 0 ? [{ tokens, category: 'LVC.full' }] : [];
  const grammar = await grammarOf(lang);
  grammar.analyse(sentence);
  grammar.parse(sentence);
  return sentence;
}

async function found(lang: string, method: string, text: string, train: string[] = [], own: Partial<LvcLists> = {}) {
  const language = languageOf(lang);
  const resources = { language, lists: { ...(await loadBundledLists(language)), ...own }, vectors: NO_VECTORS };
  const model = trainLvcModel(method, await Promise.all(train.map((line) => analysed(lang, line))), resources);
  const tagger = createLvcTagger(decodeModel<LvcModel>(LVC_MODEL, encodeModel(LVC_MODEL, model)), resources);
  return tagger.predict(await analysed(lang, text)).map(({ lemma }) => lemma);
}

describe('the rules', () => {
  const text = 'She made a decision , took a walk , made a pizza and announced an agreement .';
  it.each([
    ['pos', ['make a decision', 'take a walk', 'make a pizza', 'announce an agreement']],
    ['verb', ['make a decision', 'take a walk', 'make a pizza']],
    ['suffix', ['make a decision', 'announce an agreement']],
    ['stem', ['make a decision', 'take a walk', 'announce an agreement']],
    ['verb & (stem | suffix)', ['make a decision', 'take a walk']],
    ['Suffix ∪ verb ∩ stem', ['make a decision', 'take a walk', 'announce an agreement']],
  ])('%s', async (method, lvcs) => expect(await found('en', method, text)).toEqual(lvcs));

  it('tell an object from a subject by syntax', async () => {
    const text = 'A bizottság hozott döntést .';
    expect(await found('hu', 'verb', text)).toHaveLength(2);
    expect(await found('hu', 'verb & syntax', text)).toEqual(['döntést hoz']);
    expect(await found('hu', 'verb-object', text)).toEqual(['döntést hoz']);
  });

  it("follow the user's lists", async () => {
    expect(await found('en', 'verb', text, [], { 'light-verbs': [' Announce'] })).toEqual(['announce an agreement']);
  });

  it.each([
    ['crff', /Unknown LVC method "crff"/],
    ['verb &', /ends where a rule/],
    ['verb & stam', /has "stam" where a rule/],
    ['(verb | stem', /ends where &, \| or "\)"/],
    ['verb stem', /has "stem" where & or \|/],
  ])('refuse %s', (method, message) => {
    expect(() => checkLvcMethod(method)).toThrow(InputError);
    expect(() => checkLvcMethod(method)).toThrow(message);
  });

  it('have a limit of nesting', () => {
    const nested = (depth: number) => `${'('.repeat(depth)}verb${')'.repeat(depth)}`;
    expect(checkLvcMethod(nested(20))).toBe('verb');
    expect(() => checkLvcMethod(nested(21))).toThrow(LimitError);
  });
});

describe('the dictionary', () => {
  it.each([
    ['en', 'Make decision', 'They made two hard decisions .', ['make a decision']],
    ['en', 'take into account', 'We took it into account .', ['take into account']],
    ['en', 'take into account', 'We took the account .', []],
    ['en', 'take care of', 'He took care of us .', ['take care']],
    ['hu', 'döntést hoz', 'Tegnap meghozta a döntéseket .', ['döntést hoz']],
    ['hu', 'hoz döntést', 'Fontos döntést hoztak .', ['döntést hoz']],
    ['hu', 'döntést hoz', 'A döntés hozott nyugalmat .', []],
  ])('%s: "%s" in "%s"', async (lang, entry, text, lvcs) => {
    expect(await found(lang, 'dictionary', text, [], { dictionary: [entry] })).toEqual(lvcs);
  });

  it("adds the user's own entries to what the classifier finds", async () => {
    const train = ['She *took a *walk .', 'She made a pizza .'];
    expect(await found('en', 'classifier', 'He cooked a pizza .', train)).toEqual([]);
    expect(await found('en', 'classifier', 'He cooked a pizza .', train, { dictionary: ['cook pizza'] })).toEqual([
      'cook pizza',
    ]);
  });

  it('is learnt from labelled text', async () => {
    const text = 'They took walks and made a decision .';
    expect(await found('en', 'dictionary', text, ['She *took a *walk .'])).toEqual(['take a walk']);
  });
});

describe('the CRF', () => {
  it('finds an LVC that it has not seen, and leaves a literal phrase', async () => {
    const train = [
      ...['decision', 'suggestion', 'statement', 'payment', 'promise'].map((noun) => `She *made a *${noun} .`),
      ...['pizza', 'sofa', 'sweater', 'salad', 'guitar'].map((noun) => `She made a ${noun} .`),
    ];
    expect(await found('en', 'crf', 'She made a contribution .', train)).toEqual(['make a contribution']);
    expect(await found('en', 'crf', 'She made a lasagna .', train)).toEqual([]);
  });

  it('has labels for an LVC of any shape', () => {
    const lvcs = fc.record({
      tokens: fc.uniqueArray(fc.nat(9), { minLength: 1, maxLength: 4 }).map((all) => all.sort()),
      category: fc.constantFrom('LVC.full' as const, 'LVC.cause' as const),
    });
    fc.assert(
      fc.property(lvcs, (lvc) => void expect(lvcsOf(labelsOf([lvc], 10))).toEqual([lvc])),
      { seed: 1 },
    );
  });
});
