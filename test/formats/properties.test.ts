import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../lib/document/errors.ts';
import { decodeText } from '../../lib/formats/decode.ts';
import { readerOf } from '../../lib/formats/registry.ts';
import { readSenseFile } from '../../lib/formats/sense-lines.ts';
import { anyLanguage } from '../../lib/languages/index.ts';
import { collect, readAs, writeAs } from './helpers.ts';

const word = fc.oneof(
  fc.constantFrom('<', '<3', '#', '_', '"', '.', '&amp;', '10 000', '😀', 'Ő'),
  fc.stringMatching(/^[a-zőű|=]{1,5}$/),
);
const some = <Item>(item: fc.Arbitrary<Item>) => fc.array(item, { minLength: 1, maxLength: 6 });
const cells = fc.tuple(word, word, fc.constantFrom('NOUN', 'CONJ', 'Nc-sn', '[/N][Nom]', '_'));
const row = cells.map((all) => all.join('\t'));
const comments = fc.subarray(['# newdoc id = a', '# note\twith a tab']);
const lines = (parts: string[][]) => `${parts.flat().join('\n')}\n`;

const treebank = (header: string[], codes: string[]) =>
  some(fc.tuple(comments, some(cells), fc.constantFrom(...codes))).map((sentences) =>
    lines([
      header,
      ...sentences.map(([notes, words, code]) => [
        ...notes,
        ...words.flatMap(([form, lemma, tag], i) => [
          ...(i === 0 && words.length > 1 ? [`1-2\tab${'\t_'.repeat(7)}\tSpaceAfter=No${code && '\t_'}`] : []),
          `${i + 1}\t${form}\t${lemma}\t${tag}\tx\t_\t${i}\tdep\t_\tOwn=${i}${code}`,
        ]),
        '',
      ]),
    ]),
  );

const tag = fc.constantFrom('<doc id="a">', '</doc>', '<p>', '<s>', '</s>', '<g/>', '<ne t="x">', '<!-- a -->', '');
const FILES: Record<string, fc.Arbitrary<string>> = {
  conllu: treebank([], ['']),
  cupt: treebank(
    ['# global.columns = ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC PARSEME:MWE'],
    ['\t*', '\t_', '\t1:VID', '\t2:LVC.full;1:VPC.full'],
  ),
  vertical: fc.array(fc.oneof(tag, row), { minLength: 1, maxLength: 30 }).map((all) => lines([all])),
  emtsv: some(fc.tuple(comments, some(row))).map((sentences) =>
    lines([['form\tlemma\tupostag'], ...sentences.map(([notes, rows]) => [...notes, ...rows, ''])]),
  ),
};

const withoutFindings = (text: string) => text.replace(/(\t[^\t\r\n]+){4}(?=\r?\n)/g, '');

describe('reading and then writing changes nothing', () => {
  test.each(['conllu', 'cupt'])('in %s', async (format) => {
    const property = fc.asyncProperty(FILES[format], fc.integer({ min: 1, max: 99 }), async (text, size) => {
      expect(await writeAs(format, await readAs(format, text, {}, size))).toBe(text);
    });
    await fc.assert(property, { seed: 1 });
  });

  test.each(['vertical', 'emtsv'])('in %s, but for four columns that are added once', async (format) => {
    const columns = fc.constantFrom(undefined, ['word', 'lemma', 'tag'], ['lemma', 'word']);
    const property = fc.asyncProperty(
      FILES[format],
      fc.constantFrom('\n', '\r\n'),
      fc.integer({ min: 1, max: 99 }),
      columns,
      async (file, end, size, columns) => {
        const text = file.replaceAll('\n', end);
        const once = await writeAs(format, await readAs(format, text, { columns }, size));
        expect(withoutFindings(once)).toBe(text);
        expect(await writeAs(format, await readAs(format, once, { columns }, size))).toBe(once);
      },
    );
    await fc.assert(property, { seed: 1 });
  });
});

const piece = fc.oneof(
  fc.constantFrom('', '\t', '\n', '\r', '<', '>', '#', '"', '-', '9', ':', '\ufeff').map((text) => Buffer.from(text)),
  fc.uint8Array({ maxLength: 2 }),
);
const damaged = (files: fc.Arbitrary<string>) =>
  fc.oneof(
    { weight: 1, arbitrary: fc.uint8Array({ maxLength: 200 }) },
    {
      weight: 5,
      arbitrary: fc.tuple(files, some(fc.tuple(fc.nat(), fc.nat(5), piece))).map(([text, edits]) =>
        edits.reduce((bytes: Uint8Array, [place, cut, put]) => {
          const at = place % (bytes.length + 1);
          return Buffer.concat([bytes.subarray(0, at), put, bytes.subarray(at + cut)]);
        }, Buffer.from(text)),
      ),
    },
  );

describe('damaged files and random bytes are read, or refused with the place and cause', () => {
  test.each([...Object.keys(FILES), 'text'])('as %s', async (format) => {
    const options = { file: 'in', language: anyLanguage('hu'), columns: ['word', 'lemma', 'tag'] };
    const property = fc.asyncProperty(damaged(FILES[format] ?? FILES.vertical), async (bytes) => {
      const result = await collect(readerOf(format)(decodeText([bytes], options), options)).catch((error) => error);
      if (result instanceof Error) expect(`${result.name} ${result.message}`).toMatch(/^InputError in:\d+: \S/);
      else for (const to of [...Object.keys(FILES), 'json']) await writeAs(to, result.flat());
    });
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });

  test.each([
    ['kwic', 'lemma;left;keyword;right\nkar;"a jogi";kar;dékánja\nkar;a;kar;fáj\n'],
    [
      'senseval',
      '<lexelt item="art.n">\n<instance id="a">\n<context>the <head>art</head> & </context></instance></lexelt>',
    ],
  ])('as %s', async (from, file) => {
    const property = fc.asyncProperty(damaged(fc.constant(file)), async (content) => {
      const bytes = (async function* () {
        yield content;
      })();
      const result = await readSenseFile('in', { from, bytes }).catch((error) => error);
      if (!(result instanceof Error)) return;
      expect(result).toBeInstanceOf(InputError);
      expect(result.message).toMatch(/^in(:\d+)?: \S/);
    });
    await fc.assert(property, { seed: 1, numRuns: 200 });
  });
});

test('a bad byte gives its line, however the bytes are cut', async () => {
  const property = fc.asyncProperty(fc.nat(20), fc.integer({ min: 1, max: 99 }), async (before, size) => {
    const bytes = Buffer.concat([Buffer.from('ő\ufffd😀\n'.repeat(before)), Buffer.from('f\xf5\nb\n', 'latin1')]);
    const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, i) =>
      bytes.subarray(i * size, (i + 1) * size),
    );
    await expect(collect(decodeText(chunks, { file: 'in' }))).rejects.toThrow(`in:${before + 1}: this is not valid`);
  });
  await fc.assert(property, { seed: 1 });
});
