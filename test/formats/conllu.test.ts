import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError, LimitError } from '../../lib/document/errors.ts';
import { sentenceOfForms } from '../../lib/document/sentence.ts';
import { columnOf } from '../../lib/formats/conllu.ts';
import { createConlluWriter } from '../../lib/formats/conllu-writer.ts';
import { read, sense, table, written } from './helpers.ts';

const TREEBANK = table(
  '# newdoc id = d',
  "# text = We can't.",
  '1 We we PRON PRP Case=Nom 2 nsubj 2:nsubj Sense=a\\pb|Note=x',
  "2-3 can't _ _ _ _ _ _ _ SpaceAfter=No",
  '2 ca can AUX MD _ 0 root 0:root _',
  "3 n't not PART RB _ 2 advmod _ _",
  '3.10 go go VERB _ _ _ _ 2:xcomp _',
  '4 . . PUNCT . _ 2 punct _ _',
  '',
  '# newpar',
  '1 10~000 _ _ _ _ _ _ _ Lvc=1:LVC.full',
  '2 _ _ _ _ _ _ _ _ Lexeme=x|Lvc=1',
  '3 # _ _ _ _ _ _ _ SenseProb=0.975|Sense=hash',
  '',
  '# the end',
);

const CUPT_HEADER = '# global.columns = ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC PARSEME:MWE';
const cupt = (...codes: string[]) =>
  table(CUPT_HEADER, ...codes.map((code, i) => `${i + 1} w _ _ _ _ _ _ _ _ ${code}`), '');
const row = (id: string, head = '_', misc = '_') => `${id} w _ _ _ _ ${head} _ _ ${misc}`;

describe('reading', () => {
  test('fills the tokens, and spells the text through ranges', async () => {
    const [first, second] = await read(TREEBANK);
    expect(first.tokens.map((t) => [t.text, t.start, t.end, t.lemma, t.feats, t.head])).toEqual([
      ['We', 0, 2, 'we', 'Case=Nom', 1],
      ['ca', 3, 5, 'can', '', null],
      ["n't", 5, 8, 'not', '', 1],
      ['.', 8, 9, '.', '', 1],
    ]);
    expect(first.tokens[0].sense).toEqual(sense('a|b', 1));
    expect([first.lvcs, columnOf(first, 1, 'XPOS'), columnOf(first, 1, 'NER')]).toEqual([undefined, 'MD', undefined]);
    expect(second).toMatchObject({ startsDocument: false, startsParagraph: true, lvcs: [{ tokens: [0, 1] }] });
    expect(second.tokens).toMatchObject([
      { text: '10 000', start: 10, upos: undefined, feats: undefined },
      { text: '_', lexeme: 'x' },
      { text: '#', sense: { probability: 0.975 } },
    ]);
  });

  test.each([
    [['*', '*'], []],
    [['_', '_'], undefined],
    [['1:VID', '1'], []],
    [['1:LVC.cause;2:VID', '2', '1'], [{ tokens: [0, 2], category: 'LVC.cause' }]],
  ])('reads the MWE codes %j', async (codes, lvcs) => {
    expect((await read(cupt(...codes)))[0].lvcs).toEqual(lvcs);
  });

  test('takes # for a word where there is no ID column', async () => {
    const [{ tokens }] = await read(`${table('# global.columns = FORM UPOS', '# note')}#\tSYM\n#tag\tX\n`);
    expect(tokens.map((token) => token.text)).toEqual(['#', '#tag']);
  });

  test('says once that tags are not UD, and leaves them to the tagger', async () => {
    const warnings: string[] = [];
    const line = '1 ház ház N _ Cas=n 0 ROOT _ _';
    const sentences = await read(table(line, '', line), undefined, (message) => warnings.push(message));
    expect(warnings).toEqual([
      expect.stringContaining('in.conllu:1: "N" is not a Universal'),
      expect.stringContaining('"ROOT" is not'),
    ]);
    expect(sentences[1].tokens[0]).toMatchObject({ lemma: 'ház', upos: undefined, feats: undefined, head: undefined });
    Object.assign(sentences[0].tokens[0], { upos: 'NOUN', feats: 'Case=Nom' });
    const output = await written(createConlluWriter('conllu'), sentences);
    expect(output).toBe(table('1 ház ház NOUN N Case=Nom 0 ROOT _ _', '', line, ''));
  });

  test.each([
    ['Some raw text.\n', ':1: expected 10 columns but found 1'],
    [table(row('1'), row('1')), ':2: expected ID 2 but found "1". Put a blank line'],
    [table('# c', row('1', '7')), ':2: HEAD is "7"'],
    [table(row('1', '_', 'Sense=a|SenseProb=0,9')), ':1: SenseProb is "0,9"'],
    [table('# global.columns = ID LEMMA'), ':1: global.columns has no FORM'],
    [table('# global.columns = FORM PARSEME:MWE\0'), ':1: a column name holds an invisible character'],
    [table(`# global.columns = FORM${' X'.repeat(1000)}`), ':1: there are more than 1000 columns'],
    [cupt('*', 'LVC'), ':3: "LVC" is not an MWE code'],
    [cupt('1', '1'), ':2: MWE 1 has no category'],
  ])('names the file, line and cause for %j', async (text, message) => {
    await expect(read(text)).rejects.toThrow(`in.conllu${message}`);
  });

  test('refuses an endless line or sentence', async () => {
    await expect(read('x'.repeat(1_100_000))).rejects.toThrow(LimitError);
    await expect(read(`# global.columns = FORM\n${'w\n'.repeat(10_001)}`)).rejects.toThrow(LimitError);
  });

  test('answers a damaged file with sentences or a located error', async () => {
    const edit = fc.tuple(fc.nat(TREEBANK.length), fc.nat(9), fc.constantFrom('', '\t', '\n', '-', '9', '#', '|', ':'));
    const property = fc.asyncProperty(fc.array(edit, { maxLength: 4 }), async (edits) => {
      const text = edits.reduce((all, [at, cut, put]) => all.slice(0, at) + put + all.slice(at + cut), TREEBANK);
      const result = await read(text).catch((error) => error);
      if (result instanceof InputError) expect(result.message).toMatch(/^in\.conllu:\d+: /);
      else expect(await read(await written(createConlluWriter('conllu'), result))).toHaveLength(result.length);
    });
    await fc.assert(property, { seed: 1, numRuns: 500 });
  });
});

describe('round trips', () => {
  test.each([
    ['as it is', TREEBANK],
    ['with CRLF and a BOM', `\ufeff${TREEBANK.replaceAll('\n', '\r\n')}`],
    ['with no final newline', TREEBANK.trimEnd()],
    ['with extra blank lines', `\n${TREEBANK.replaceAll('\n\n', '\n \n\t\n\n')}`],
  ])('restore a file saved %s, however it is cut into chunks', async (_, text) => {
    for (const size of [1, 7, 1000])
      expect(await written(createConlluWriter('conllu'), await read(text, size))).toBe(TREEBANK);
  });

  test('keep any columns in any order', async () => {
    const names = ['FORM', 'LEMMA', 'UPOS', 'FEATS', 'MISC', 'XPOS', 'MY:OWN'];
    const cell = fc.stringMatching(/^[a-ző#_|=][a-ző#_|= ]{0,4}[a-z]$/).filter((text) => !text.startsWith('# '));
    const rows = fc.array(fc.tuple(...names.map((name) => (name === 'UPOS' ? fc.constantFrom('X', '_') : cell))), {
      minLength: 1,
    });
    const order = fc.shuffledSubarray([...names.keys()], { minLength: names.length });
    const property = fc.asyncProperty(order, fc.array(rows, { minLength: 1 }), async (columns, sentences) => {
      const body = sentences.map(
        (lines) => `${lines.map((cells) => `${columns.map((i) => cells[i]).join('\t')}\n`).join('')}\n`,
      );
      const text = `# global.columns = ${columns.map((i) => names[i]).join(' ')}\n${body.join('')}`;
      expect(await written(createConlluWriter('conllu'), await read(text, 50))).toBe(text);
    });
    await fc.assert(property, { seed: 1 });
  });

  test('keep MWE codes, and carry them between cupt and MISC', async () => {
    const text = cupt('2:VID;1:LVC.full', '*', '1;2');
    expect(await written(createConlluWriter('cupt'), await read(text))).toBe(text);
    expect(await written(createConlluWriter('cupt'), await read(cupt('_', '_')))).toBe(cupt('_', '_'));
    const plain = await written(createConlluWriter('conllu'), await read(text));
    expect(plain).toBe(table(row('1', '_', 'Lvc=2:VID;1:LVC.full'), row('2'), row('3', '_', 'Lvc=1;2'), ''));
    expect(await written(createConlluWriter('cupt'), await read(plain))).toBe(text);
  });
});

describe('writing', () => {
  test('puts new LVCs beside the other categories', async () => {
    const sentences = await read(cupt('1:LVC.full', '1;2:VID', '2', '*'));
    sentences[0].lvcs = [{ tokens: [2, 3], category: 'LVC.cause' }];
    expect(await written(createConlluWriter('cupt'), sentences)).toBe(cupt('*', '1:VID', '1;2:LVC.cause', '2'));
  });

  test('adds the columns that the analysis needs, and a header where they change', async () => {
    const sentences = [
      ...(await read(table('# global.columns = FORM NER', 'kar O'))),
      ...(await read(table(row('1')))),
    ];
    Object.assign(sentences[0].tokens[0], { lemma: 'kar', upos: 'NOUN', sense: sense('kar_végtag', 0.966) });
    expect(await written(createConlluWriter('conllu'), sentences)).toBe(
      table(
        '# global.columns = FORM NER LEMMA UPOS FEATS MISC',
        'kar O kar NOUN _ Sense=kar_végtag|SenseProb=0.97',
        '',
        CUPT_HEADER.replace(' PARSEME:MWE', ''),
        row('1'),
        '',
      ),
    );
  });

  test('writes a sentence of raw text in both dialects', async () => {
    const sentence = sentenceOfForms(['Döntést', 'hozott', '.'], true);
    Object.assign(sentence.tokens[0], { lemma: 'döntés', upos: 'NOUN', feats: 'Case=Acc', head: 1, deprel: 'obj' });
    Object.assign(sentence.tokens[1], { spaceAfter: false, head: null, lexeme: 'meghoz', sense: sense('a|b', 0.5) });
    sentence.lvcs = [{ tokens: [0, 1], category: 'LVC.full' }];
    const first = '1 Döntést döntés NOUN _ Case=Acc 2 obj _';
    const second = '2 hozott _ _ _ _ 0 _ _ SpaceAfter=No|Lexeme=meghoz|Sense=a\\pb|SenseProb=0.50';
    const [third, text] = ['3 . _ _ _ _ _ _ _ _', '# text = Döntést hozott.'];
    expect(await written(createConlluWriter('conllu'), [sentence])).toBe(
      table('# newdoc', '# newpar', '# sent_id = 1', text, `${first} Lvc=1:LVC.full`, `${second}|Lvc=1`, third, ''),
    );
    expect(await written(createConlluWriter('cupt'), [sentence])).toBe(
      table(CUPT_HEADER, '# newdoc', '# newpar', '# source_sent_id = . . 1', text) +
        table(`${first} _ 1:LVC.full`, `${second} 1`, `${third} *`, ''),
    );
  });
});
