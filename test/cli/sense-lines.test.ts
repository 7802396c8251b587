import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readSenseFile } from '../../lib/formats/sense-lines.ts';
import { lexema, scratchFolder } from './lexema.ts';

const KWIC = [
  'Note;Lemma;Sense;Left;KWIC;Right',
  '=1+1;kar;mine;Az egyetem jogi;kara;új dékánt választott.',
  'b;kar;;Eltört a bal;karja;, gipszbe tették.',
  'c;asztal;;Az;asztal;áll.',
].join('\n');
const SENSEVAL =
  '<lexelt item="kar.n"><instance id="k.1"><context>Eltört a bal <head>karja</head>.</context></instance>';
const TAG = ['tag', '--lang', 'hu'];

function save(name: string, content: string) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}

test('tag adds predictions to a table and keeps the rest', () => {
  const { stdout, stderr } = lexema([...TAG, '--from', 'kwic'], KWIC);
  expect(stdout.split('\n')).toEqual([
    'Note;Lemma;Sense;Left;KWIC;Right;predicted_sense;probability',
    expect.stringMatching(/^'=1\+1;kar;mine;Az egyetem jogi;kara;új dékánt választott\.;kar_testület;[01][.\d]*$/),
    expect.stringMatching(/;kar_végtag;[01][.\d]*$/),
    'c;asztal;;Az;asztal;áll.;;',
    '',
  ]);
  expect(stderr).toContain('no model for asztal');
});

test('tagging again replaces the predictions, and --min-probability abstains', async () => {
  const input = save('a.tsv', 'lemma\tleft\tkeyword\tright\tpredicted_sense\tprobability\nkar\t\tkar\t\told\t0.5\n');
  const output = join(scratchFolder(), 'a.xlsx');
  expect(lexema([...TAG, input, '--min-probability', '1', '-o', output]).stderr).toBe('');
  expect((await readSenseFile(output)).table?.rows[0].cells).toEqual(['kar', '', 'kar', '', '', '']);
});

test('Senseval answers come in key form, and never take the place of the key', () => {
  const path = save('a.xml', SENSEVAL);
  expect(lexema([...TAG, path]).stdout).toBe('kar.n k.1 kar_végtag\n');
  const key = path.replace(/xml$/, 'key');
  expect(lexema([...TAG, path, '-o', key]).stderr).toContain('Give -o another name');
  expect(existsSync(key)).toBe(false);
});

test.each([
  [['--to', 'kwic'], 'lexema concordance'],
  [['--from', 'kwic', '--to', 'json'], 'Use --to kwic'],
  [['--min-probability', '80'], 'from 0 to 1'],
])('tag %s is refused with a remedy', (args, remedy) => {
  expect(lexema([...TAG, ...args], KWIC)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(remedy),
  });
});

test('evaluate senses prints a table, or JSON with the settings that it used', () => {
  const rows = [1, 2, 3, 4, 5, 6].map((n) =>
    n > 2 ? `bank\tmoney\t${n} savings [bank]` : `bank\tshore\t${n} river [bank]`,
  );
  const args = ['evaluate', 'senses', save('a.tsv', ['lemma\tsense\ttext', ...rows].join('\n')), '--lang', 'en'];
  const { stdout } = lexema(args);
  expect(stdout).toMatch(/most-frequent +naive-bayes +decision-list +combined\nbank +6 +66\.67 /);
  expect(stdout).toContain('bank: shore');

  const extra = save('b.tsv', 'sense\ttext\nshore\tA muddy river [bank].');
  const options = ['--methods', 'decision-list', '--features', 'adjacent', '--wide-window', '5', '--json'];
  expect(JSON.parse(lexema([...args, ...options, '--extra', extra]).stdout)).toMatchObject({
    lines: 6,
    extraLines: 1,
    methods: {
      'decision-list': {
        micro: 100,
        features: { wideWindow: 5, kinds: ['adjacent'] },
        decidedBy: [{ kind: 'adjacent' }],
      },
    },
  });
});
