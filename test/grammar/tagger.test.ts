import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { sentenceOfForms } from '../../lib/document/sentence.ts';
import { TAGGER_MODEL, Tagger } from '../../lib/grammar/tagger.ts';
import { trainTagger } from '../../lib/grammar/train-tagger.ts';
import { tag } from '../../lib/index.ts';
import { languageOf } from '../../lib/languages/index.ts';
import { encodeModel } from '../../lib/learning/model-file.ts';
import { loadGrammar } from '../../lib/service/grammar.ts';

const tokensOf = async (lang, text) =>
  (await tag(text, { lang, stages: ['tags'] })).sentences.flatMap((sentence) => sentence.tokens);
const analysisOf = async (lang, text) => (await tokensOf(lang, text)).map(({ lemma, upos }) => `${lemma}/${upos}`);

describe('the bundled taggers', () => {
  it.each([
    ['hu', 'A várban vár a lovakra.', 'a/DET vár/NOUN vár/VERB a/DET ló/NOUN ./PUNCT'],
    ['hu', 'A legnagyobb blörgőkkel játszott.', 'a/DET nagy/ADJ blörgő/NOUN játszik/VERB ./PUNCT'],
    ['hu', 'hetvenkettő', 'hetvenkettő/NUM'],
    ['hu', 'ezerkilencszázhetvenhárom', 'ezerkilencszázhetvenhárom/NUM'],
    ['en', 'She will record the record.', 'she/PRON will/AUX record/VERB the/DET record/NOUN ./PUNCT'],
    ['en', 'The geese didn’t swim 😀', 'the/DET goose/NOUN do/AUX not/PART swim/VERB 😀/SYM'],
  ])('analyse %s: %s', async (lang, text, expected) => {
    expect((await analysisOf(lang, text)).join(' ')).toBe(expected);
  });

  it('gives full features', async () => {
    const [, noun] = await tokensOf('hu', 'A házainkban laknak.');
    expect(noun.feats).toBe('Case=Ine|Number=Plur|Number[psor]=Plur|Person[psor]=1');
  });

  const clean = 'Az egyetem előtt Kovács Péter gyűrűt talált Budapesten, az EU-ban.';
  it.each([
    ['combining accents', clean.normalize('NFD')],
    ['soft hyphens and word joiners', clean.replace('egyetem', 'egye\u00adtem').replace('talált', 'ta\u2060lált')],
    ['Latin-1 stand-ins', clean.replaceAll('ő', 'õ').replaceAll('ű', 'û')],
    ['capitals', clean.toUpperCase()],
  ])('sees through %s, and keeps the forms', async (_, text) => {
    expect(await analysisOf('hu', text)).toEqual(await analysisOf('hu', clean));
    for (const token of await tokensOf('hu', text)) expect(token.text).toBe(text.slice(token.start, token.end));
  });

  it.each(['hu', 'en'])('never gives an empty lemma in %s', async (lang) => {
    await fc.assert(
      fc.asyncProperty(
        fc.oneof(fc.string({ unit: 'binary' }), fc.stringMatching(/^[a-záőİßEK1–/ -]*$/)),
        async (text) => {
          for (const { lemma, upos } of await tokensOf(lang, text)) expect(lemma && upos).toBeTruthy();
        },
      ),
      { seed: 1, numRuns: 400 },
    );
  });

  it.each([
    ['bánom', ['bán', 'bánik']],
    ['sejtette', ['sejt', 'sejtet']],
    ['sejtem', ['sejt']],
  ])('knows which verbs %s may belong to', async (form, lemmas) => {
    const { tagger } = await loadGrammar('hu');
    const verbs = tagger.lemmasOf(form).filter(({ upos }) => upos === 'VERB');
    expect(verbs.map(({ lemma }) => lemma).sort()).toEqual(lemmas);
  });

  it('keeps a given part of speech, and finds the lemma that goes with it', async () => {
    const sentence = sentenceOfForms(['She', 'leaves', 'early']);
    sentence.tokens[1].upos = 'NOUN';
    (await loadGrammar('en')).analyse(sentence);
    expect(sentence.tokens[1]).toMatchObject({ upos: 'NOUN', lemma: 'leaf', feats: 'Number=Plur' });
  });
});

describe('training a tagger', () => {
  const rules = languageOf('en').grammar;
  const word = (form, lemma, upos) => ({ form, lemma, upos, feats: '', preverb: false });
  // An invented language: -ka makes a noun after "ta" and a verb after "mi".
  const stems = fc.sample(fc.stringMatching(/^[bdglr][aou][bdglr][aou][bdglr]$/), { seed: 2, numRuns: 300 });
  const treebank = stems.map((stem, i) =>
    i % 2 === 0
      ? [word('ta', 'ta', 'DET'), word(`${stem}ka`, stem, 'NOUN')]
      : [word('mi', 'mi', 'PRON'), word(`${stem}ka`, `${stem}ni`, 'VERB')],
  );

  it('generalises to unseen words, by ending and context', () => {
    const tagger = new Tagger(trainTagger(treebank, rules), rules);
    const analyse = (...forms) => {
      const sentence = sentenceOfForms(forms);
      tagger.tag(sentence);
      return `${sentence.tokens[1].lemma}/${sentence.tokens[1].upos}`;
    };
    fc.assert(
      fc.property(fc.stringMatching(/^[fsz][ei][fsz][ei][fsz]$/), (stem) => {
        expect([analyse('ta', `${stem}ka`), analyse('mi', `${stem}ka`)]).toEqual([`${stem}/NOUN`, `${stem}ni/VERB`]);
      }),
      { seed: 3 },
    );
  });

  it('gives the same model each time', () => {
    const build = () => encodeModel(TAGGER_MODEL, trainTagger(treebank, rules));
    expect(Buffer.compare(build(), build())).toBe(0);
  });
});
