import { describe, expect, test } from 'vitest';
import type { Sentence } from '../../lib/document/sentence.ts';
import { refuseTokenisedText } from '../../lib/formats/mistaken.ts';
import { createWriter } from '../../lib/formats/registry.ts';
import { loadPipeline } from '../../lib/service/pipeline.ts';
import { lexema } from '../cli/lexema.ts';
import { collect, readAs, table, writeAs, written } from './helpers.ts';

const forms = (sentences: Sentence[]) => sentences.map(({ tokens }) => tokens.map((token) => token.text).join(' '));
const tagged = async (sentences: Sentence[]) => (await collect((await loadPipeline('hu')).run([sentences]))).flat();

const VERTICAL = table(
  '<doc~id="a">',
  '<s>',
  'Döntést döntés FN.ACC',
  'hozott hoz IGE.Me3',
  '<g/>',
  '. . SPUNCT',
  '</s>',
  '</doc>',
);
const EMTSV = table(
  'form wsafter anas lemma xpostag upostag',
  '# a note',
  '" "" [{"tag":~"\\""}] " [Punct] PUNCT',
  'kar "~" [] kar [/N][Nom] NOUN',
  '',
  '# "\\n" [] # [X] CONJ',
  '',
).replace('# "\\n" [] # [X] CONJ', '#\t"\\n"\t[]\t#\t[X]\tCONJ');

describe('vertical', () => {
  test('tells words from tags', async () => {
    const text = table(
      '<?xml~version="1.0"?>',
      '<S~n="1">',
      '< <',
      '<3',
      '<ne>',
      '<b> <b>',
      '</ne>',
      '<!--~a~-->',
      '&amp;',
      '</S>',
    );
    expect(forms(await readAs('vertical', text))).toEqual(['< <3 <b> &']);
  });

  test('finds sentences where there is no <s>', async () => {
    const text = table(...'<p> Jó . " Ez 3 . nap <g/> . <g/> Hu </p> Cím  Vége'.split(' '));
    expect(forms(await readAs('vertical', text))).toEqual(['Jó . "', 'Ez 3 . nap . Hu', 'Cím', 'Vége']);
    expect((await readAs('vertical', 'szó\n'.repeat(1100))).map(({ tokens }) => tokens.length)).toEqual([
      500, 500, 100,
    ]);
  });

  test('uses only the columns that are named, and only UD tags', async () => {
    const first = async (text: string, columns?: string[]) =>
      (await readAs('vertical', text, { columns }))[0].tokens[0];
    expect(await first(VERTICAL)).toMatchObject({ text: 'Döntést', lemma: undefined });
    expect(await first(VERTICAL, ['word', 'lemma', 'tag'])).toMatchObject({ lemma: 'döntés', upos: undefined });
    expect(await first(table('NOUN~ <unknown> ~ház~'), ['Tag', 'lemma', 'word'])).toMatchObject({
      text: 'ház',
      lemma: undefined,
      upos: 'NOUN',
    });
  });

  test('lines up the new columns, and leaves empty columns of the input alone', async () => {
    const sentences = await readAs('vertical', table('a x _ _ *', '&lt;'));
    expect(await writeAs('vertical', sentences)).toBe(table('a x _ _ * a _ 0.00 _', '&lt;     &lt; _ 0.00 _'));
  });

  test('keeps a file that has no words', async () => {
    const sentences = await tagged(await readAs('vertical', '<doc>\n</doc>\n'));
    expect([await writeAs('vertical', sentences), await writeAs('conllu', sentences)]).toEqual(['<doc>\n</doc>\n', '']);
  });

  test('comes back through the command with LVCs, in UTF-8, and the same on a second run', () => {
    const args = ['tag', '--lang', 'hu', '--from', 'vertical', '--columns', 'word,lemma,msd'];
    const input = Buffer.from(`<?xml version="1.0" encoding="ISO-8859-2"?>\n${VERTICAL}`, 'latin1');
    const { stdout } = lexema([...args, '--encoding', 'iso-8859-2'], input);
    expect(stdout).toContain('"UTF-8"?>\n<doc id="a">\n<s>\nDöntést\tdöntés\tFN.ACC\tdöntés\t_\t0.00\t1:LVC.full\n');
    expect(lexema(args, stdout).stdout).toBe(stdout);
  }, 60_000);
});

describe('emtsv', () => {
  test('reads spacing, lemmas and UD tags, and unquotes nothing', async () => {
    expect((await readAs('emtsv', EMTSV)).flatMap(({ tokens }) => tokens)).toMatchObject([
      { text: '"', spaceAfter: false, upos: 'PUNCT' },
      { text: 'kar', start: 1, spaceAfter: true, lemma: 'kar', upos: 'NOUN' },
      { text: '#', upos: undefined },
    ]);
  });

  test('keeps a given sense and other MWE categories', async () => {
    const sentences = await tagged(await readAs('emtsv', table('form Sense lvc', 'kar mine 1:VID', 'nem _ 1')));
    expect(await writeAs('emtsv', sentences)).toBe(
      table('form Sense lvc lexeme sense_prob', 'kar mine 1:VID kar _', 'nem _ 1 nem _'),
    );
  });

  test('gives several inputs one header, and refuses other columns', async () => {
    const write = createWriter('emtsv', { lang: 'hu', models: {} });
    const next = async (...lines: string[]) => written(write, await readAs('emtsv', table(...lines)));
    await next('form', 'a');
    expect(await next('form', 'b')).toBe(table('', 'b b _ _ _'));
    await expect(next('form lemma', 'c c')).rejects.toThrow('in has other columns');
  });
});

test.each([
  ['vertical', table('<s>', 'a b', 'a b c'), 'in:3: expected 2 columns but found 3'],
  ['vertical', 'Ez nyers szöveg.\n', 'in:1: the first word holds a space'],
  ['vertical', `<s>\n${'a\n'.repeat(10_001)}`, 'in:10002: the sentence is longer'],
  ['emtsv', table('', 'a b'), 'in:2: the header names no "form"'],
  ['emtsv', table('form lemma', 'a'), 'in:2: expected 2 columns but found 1'],
  ['emtsv', table('form sense sense_prob', 'a b 0,9'), 'in:2: sense_prob is "0,9"'],
])('a bad %s file gives its line and the cause (%#)', async (format, text, message) => {
  await expect(readAs(format, text)).rejects.toThrow(message);
});

test('tokenised input is not taken for raw text', () => {
  expect(() => refuseTokenisedText(VERTICAL, 'in')).toThrow('--from vertical');
  expect(() => refuseTokenisedText(EMTSV, 'in')).toThrow('--from emtsv');
  expect(() => refuseTokenisedText('<p>\nEz egy mondat.\nEz is.\n', 'in')).not.toThrow();
});

describe('converting', () => {
  test('to CoNLL-U keeps the document id, glue and foreign tags', async () => {
    const sentences = await readAs('vertical', VERTICAL, { columns: ['word', 'lemma', 'tag'] });
    expect(await writeAs('conllu', sentences)).toBe(
      table(
        '# newdoc id = a',
        '# newpar',
        '# sent_id = 1',
        '# text = Döntést hozott.',
        '1 Döntést döntés _ FN.ACC _ _ _ _ _',
        '2 hozott hoz _ IGE.Me3 _ _ _ _ SpaceAfter=No',
        '3 . . _ SPUNCT _ _ _ _ _',
        '',
      ),
    );
  });

  test.each(['vertical', 'emtsv'])('raw text to %s keeps words, documents and findings', async (format) => {
    const sentences = await tagged(
      await readAs('text', 'A jogi kar döntést hozott.\nIgen: 1 < 2', { lines: 'document' }),
    );
    const gist = (all: Sentence[]) =>
      all.map(({ tokens, lvcs, startsDocument }) => [
        startsDocument,
        lvcs?.map((lvc) => lvc.tokens),
        tokens.map((token, at) => [
          token.text,
          token.spaceAfter || at === tokens.length - 1,
          token.lemma,
          token.sense?.id,
        ]),
      ]);
    const again = await readAs(format, await writeAs(format, sentences), { columns: ['word', 'lemma'] });
    expect(gist(again)).toEqual(gist(sentences));
  });
});

const conllu = (words: string[]) => `${words.map((word, i) => `${i + 1}\t${word}${'\t_'.repeat(8)}\n`).join('')}\n`;
test.each([
  ['conllu', '', conllu, '# newdoc\n'],
  ['cupt', '', (words: string[]) => conllu(words).replaceAll('_\n', '_\t_\n'), '# newdoc\n'],
  ['vertical', '', (words: string[]) => table('<s>', ...words, '</s>'), '</doc>\n<doc>\n'],
  ['emtsv', 'form\n', (words: string[]) => table(...words, ''), '# newdoc\n'],
])('in %s, context crosses sentences but not documents', async (format, header, sentenceOf, boundary) => {
  const probability = async (before: string) => {
    const sentences = await tagged(await readAs(format, header + before + sentenceOf(['Ez', 'a', 'kar', '.'])));
    return sentences.at(-1)?.tokens[2].sense?.probability;
  };
  const context = sentenceOf('Az egyetem dékánja hallgatókat és oktatókat fogadott .'.split(' '));
  const alone = await probability('');
  expect(await probability(context)).not.toBe(alone);
  expect(await probability(context + boundary)).toBe(alone);
});
