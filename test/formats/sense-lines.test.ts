import { randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test, vi } from 'vitest';
import writeExcelFile from 'write-excel-file/node';
import { LimitError } from '../../lib/document/errors.ts';
import { writeKwic } from '../../lib/formats/kwic-writer.ts';
import { readInventory, readSenseFile, readSenseLines } from '../../lib/formats/sense-lines.ts';
import { scratchFolder } from '../cli/lexema.ts';

function save(name: string, content: string | Uint8Array, folder = scratchFolder()) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

describe('kwic', () => {
  const LINE = { lemma: 'kar', sense: 'kar_testület', left: 'A jogi ', keyword: 'kar', right: ' döntött.' };
  const HEADER = ['lemma', 'sense', 'left', 'keyword', 'right'];
  const ROW = ['kar', 'kar_testület', 'A jogi', 'kar', 'döntött.'];
  const TSV = `${HEADER.join('\t')}\n${ROW.join('\t')}\n`;

  test.each([
    ['a.tsv', TSV],
    ['a.tsv.gz', gzipSync(TSV)],
    ['joined.tsv', `${TSV}\n\ufeff${HEADER.join('\t')}\n`],
    ['quoted.tsv', TSV.replace(/[^\t\n]+/g, '"$&"')],
    ['nfd.tsv', TSV.replace('ü', 'u\u0308')],
    ['spaces.csv', 'lemma, sense, left, keyword, right\nkar, kar_testület, "A jogi", kar, "döntött."'],
    [
      'excel.csv',
      '\ufeffMy "lines;;\r\n;;\r\nRight;KWIC;Left;Sense;LEMMA;\r\n\r\ndöntött.;kar;A jogi; kar_testület\u00a0;Kar;\r\n;;;;\r\n',
    ],
    ['marks.csv', `${HEADER}\nkar,kar_testület,</s><s> A jogi,<coll>kar</coll>,döntött <g/> . </s>`],
    ['text.tsv', 'lemma\tsense\ttext\nkar\tkar_testület\tA jogi [kar] döntött.'],
  ])('%s gives the same line as a clean file', async (name, content) => {
    expect(await readSenseLines(save(name, content))).toMatchObject([LINE]);
  });

  test('a workbook may have a title, other sheets and a number for a sense', async () => {
    const data = [['Lines'], [null], HEADER, ROW, ['kar', 2, null, 'Kar', null]];
    const bytes = await writeExcelFile([
      { sheet: 'Notes', data: [['hello']] },
      { sheet: 'Lines', data },
    ]).toBuffer();
    const path = save('a.xlsx', bytes);
    expect(await readSenseLines(path)).toMatchObject([
      { ...LINE, location: `${path}:4` },
      { sense: '2', left: '', right: '' },
    ]);
  });

  test.each([
    ['Fáj,', 'is', 'Fáj, X is'],
    ['a (', ').', 'a (X).'],
    ['a „', '” szó', 'a „X” szó'],
    ['the "', '", he said', 'the "X", he said'],
    ['"No."', '"Yes"', '"No." X "Yes"'],
    ['azt -', '- mondta', 'azt - X - mondta'],
    ['ének-', '-e', 'ének-X-e'],
    ['the', "'s", "the X's"],
  ])('spaces come back between %s, the keyword and %s', async (before, after, text) => {
    const [{ left, keyword, right }] = await readSenseLines(
      save('a.tsv', `left\tkeyword\tright\n${before}\tX\t${after}`),
      { lemma: 'x' },
    );
    expect(left + keyword + right).toBe(text);
  });

  test('tab-separated text is unquoted, except as a spreadsheet quotes it', async () => {
    const lefts = async (rows: string) =>
      (await readSenseLines(save('a.tsv', `left\tkeyword\tright\n${rows}`), { lemma: 'x' })).map(({ left }) => left);
    expect(await lefts('"One\tx\t.\nTwo\tx\t."\n"a ""b"""\tx\t.')).toEqual(['"One ', 'Two ', 'a "b" ']);
    expect(await lefts('"One\ntwo"\tx\t.')).toEqual(['One\ntwo ']);
  });

  test.each([
    ['a.tsv', '', 'there is no header'],
    ['a.tsv', 'left\tright\na\tb', 'no column "keyword"'],
    ['a.tsv', 'left\tkeyword\tright\na\tb\tc', ':2: there is no lemma'],
    ['a.tsv', 'left\tkeyword\tright\tLeft\n', 'two columns are named "left"'],
    ['a.csv', `${HEADER}\n${ROW}\n\nkar,a,b,,c`, ':4: the keyword is empty'],
    ['a.csv', `${HEADER}\n${ROW}, more`, ':2: expected 5 columns but found 6'],
    ['a.csv', `${HEADER}\n${ROW}\nkar,a,"b,c,d`, ':3: a quotation mark opens a cell'],
    ['a.csv', `${HEADER},pos\n${ROW},thing`, '"thing" is not a part of speech'],
    ['a.csv', Buffer.from(TSV, 'latin1'), '--encoding'],
    ['a.xlsx', TSV, 'not a readable .xlsx'],
  ])('a faulty %s names its cause (%#)', async (name, content, message) => {
    await expect(readSenseLines(save(name, content))).rejects.toThrow(message);
  });

  test('a workbook that is too large unpacked, or spans too many cells, is refused', async () => {
    const parts = unzipSync(await writeExcelFile([HEADER, ROW]).toBuffer());
    const large = Buffer.from(zipSync({ 'xl/workbook.xml': randomBytes(400_000) }));
    large.writeUInt32LE(300_000_000, large.indexOf('PK\x01\x02') + 24);
    await expect(readSenseLines(save('a.xlsx', large))).rejects.toThrow(LimitError);
    parts['xl/worksheets/sheet1.xml'] = strToU8('<sheetData><row r="900000"><c r="XFD900000"/></row></sheetData>');
    await expect(readSenseLines(save('a.xlsx', zipSync(parts)))).rejects.toThrow(LimitError);
  });

  test.each(['a.csv', 'a.xlsx', 'a.tsv'])('%s gives back the cells that were written', async (name) => {
    const path = join(scratchFolder(), name);
    const units = [...`aő ,;='-<&${name === 'a.tsv' ? '' : '"\n\t'}`];
    const cell = fc.string({ unit: fc.constantFrom(...units), maxLength: 6 });
    const rows = fc.array(fc.tuple(fc.constant('kar'), cell, cell, fc.constant('kar'), cell), { maxLength: 4 });
    const property = fc.asyncProperty(rows, async (rows) => {
      await writeFile(path, writeKwic({ header: HEADER, rows }, path));
      expect((await readSenseFile(path)).table?.rows.map(({ cells }) => cells)).toEqual(rows);
    });
    await fc.assert(property, { seed: 1, numRuns: 30 });
  });

  test('a formula stays text in CSV, and a negative number stays a number', async () => {
    const { value } = await writeKwic({ header: ['a', 'b', 'c'], rows: [['=1+1', '- Fáj', '-5']] }, 'a.csv').next();
    expect(value).toBe("\ufeffa,b,c\n'=1+1,'- Fáj,-5\n");
  });

  test('a formula stays text in TSV too, and is read back as it was', async () => {
    const path = join(scratchFolder(), 'a.tsv');
    const rows = [['kar', '=1+1', '- Fáj a', 'kar', '"=2+2"']];
    await writeFile(path, writeKwic({ header: HEADER, rows }, path));
    expect(await readFile(path, 'utf8')).toContain(`kar\t'=1+1\t'- Fáj a\tkar\t'"=2+2"\n`);
    expect((await readSenseFile(path)).table?.rows.map(({ cells }) => cells)).toEqual(rows);
  });
});

describe('senseval', () => {
  const XML = Buffer.from(
    `<?xml version="1.0" encoding="iso-8859-1" ?>
<lexelt item="bank.n">
<instance id="b.1" docsrc="one"><answer instance="b.1" senseid="coarse"/>
<context>
[head] R&D at the café [/head] [p] &bquo;The [hi]old[/hi] <head>bank</head>shut &mdash; 1 < 2 &odd; [so far]&equo; [/p]
</context></instance></lexelt>
<lexelt item="run.v"><instance id="r.1" docsrc="two">
<context>They <head sats="s">ran</head> <sat id="s">off</sat> and <head>ran</head>.</context></instance>`,
    'latin1',
  );

  test('text that is not well formed is read and cleaned', async () => {
    expect(await readSenseLines(save('a.xml', XML))).toMatchObject([
      {
        lemma: 'bank',
        pos: 'NOUN',
        sense: 'coarse',
        source: 'one',
        left: 'R&D at the café\n\n“The old ',
        keyword: 'bank',
        right: ' shut — 1 < 2 [so far]”',
      },
      { lemma: 'run', pos: 'VERB', sense: undefined, left: 'They ', right: ' off and ran.' },
    ]);
  });

  test('the key beside the file gives the labels, real senses first', async () => {
    const folder = scratchFolder();
    save('a.key', 'run r.1 U\r\n\r\nbank b.1 P money/0.5 river !! unsure\r\n', folder);
    expect(await readSenseLines(save('a.xml.gz', gzipSync(XML), folder))).toMatchObject([
      { sense: 'money', alsoRight: ['river', 'P'] },
      { sense: 'U', alsoRight: undefined },
    ]);
  });

  test('a key that lacks instances is reported, and one for another file refused', async () => {
    const [path, warn] = [save('a.xml', XML), vi.fn()];
    const lines = await readSenseLines(path, { key: save('k', 'run r.1 go'), warn });
    expect(lines.map(({ sense }) => sense)).toEqual([undefined, 'go']);
    expect(warn).toHaveBeenCalledWith(expect.stringContaining('"b.1"'));
    await expect(readSenseLines(path, { key: save('k', 'x x.1 go') })).rejects.toThrow('--key');
  });

  test('an instance without a head is named', async () => {
    const path = save('a.xml', '<lexelt item="a.n">\n<instance id="a.1"><context>a</context>');
    await expect(readSenseLines(path)).rejects.toThrow(':2: the instance "a.1" has no keyword');
  });
});

test('CoNLL-U gives labels with the context of their document, and no predictions', async () => {
  const content = [
    '# global.columns = FORM LEMMA UPOS MISC',
    'Fáj\tfáj\tVERB\tSpaceAfter=No\n.\t.\tPUNCT\t_\n',
    'Karom\tkar\tNOUN\tSense=arm|SpaceAfter=No\n!\t!\tPUNCT\t_\n',
    '# newdoc\nKar\tkar\tNOUN\tSense=arm|SenseProb=1.00\n',
  ];
  const warn = vi.fn();
  expect(await readSenseLines(save('a.conllu', content.join('\n')), { warn })).toMatchObject([
    { lemma: 'kar', pos: 'NOUN', sense: 'arm', left: 'Fáj. ', keyword: 'Karom', right: '!' },
  ]);
  expect(warn).toHaveBeenCalledWith(expect.stringContaining('SenseProb'));
});

test('homograph offsets count bytes', async () => {
  const read = (start: number) =>
    readSenseLines(
      save(
        'a.tsv',
        `"homograph"\t"wordid"\t"sentence"\t"start"\t"end"\n"bass"\t"fish"\t"Café ""bass""."\t${start}\t${start + 4}`,
      ),
      { from: 'homographs' },
    );
  expect(await read(7)).toMatchObject([{ lemma: 'bass', sense: 'fish', left: 'Café "', keyword: 'bass', right: '".' }]);
  await expect(read(6)).rejects.toThrow('UTF-8 bytes');
});

test('Szeged lemmas regain their accents', async () => {
  const path = save('a.txt', 'haz_n_1\t1\tA ház áll .\nhaz_n_2\t0\tHázak .\n');
  expect(await readSenseLines(path, { from: 'szeged' })).toMatchObject([
    { lemma: 'ház', pos: 'NOUN', sense: 'haz_n_1', left: 'A ', keyword: 'ház', right: ' áll .' },
    { lemma: 'ház', keyword: 'Házak' },
  ]);
});

test('an inventory gives each sense its lemma and gloss', async () => {
  const path = save('a.csv', 'Lemma;POS;Sense;sense_lemma;Gloss\nbán/bánik;verb;bánik_1;bánik;treat');
  expect(await readInventory(path)).toMatchObject([
    { lemma: 'bán/bánik', pos: 'VERB', sense: 'bánik_1', senseLemma: 'bánik', gloss: 'treat' },
  ]);
});
