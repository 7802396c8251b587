import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import writeWorkbook from 'write-excel-file/node';
import { MOUSE_LINES, MOUSE_TABLE } from '../service/mouse-lines.ts';
import { clause, NAMES } from '../service/own-sentences.ts';

const example = (lang: string) => readFileSync(new URL(`../../examples/${lang}.txt`, import.meta.url), 'utf8');
const CORPUS = [example('hu'), ...MOUSE_LINES.map(({ left, keyword, right }) => left + keyword + right)].join('\n');

const cupt = (lvc: string, literal: string) =>
  NAMES.flatMap((name) => [clause(`${name} ${lvc}`, true), clause(`${name} ${literal}`, false)]).join('');
const ENGLISH = cupt('took/take a walk', 'took/take a taxi');
const HUNGARIAN = cupt('hozott/hoz egy döntést/döntés', 'hozott/hoz egy almát/alma');
const TREEBANK = HUNGARIAN.replace(/\t[^\t\n]*$/gm, '');

const instance = (sense: string, context: string, at: number) =>
  `<instance id="bank.${at}"><answer instance="bank.${at}" senseid="${sense}"/><context>${context}</context></instance>`;
const SENSEVAL = `<corpus lang="en"><lexelt item="bank.n">${[
  instance('money', 'The <head>bank</head> refused the loan.', 1),
  instance('river', 'We fished from the <head>bank</head> of the river.', 2),
].join('\n')}</lexelt></corpus>\n`;

/** Model-written files under the names that the docs use. */
const SAMPLES = {
  'novel.txt': example('en'),
  'novels/first.txt': CORPUS,
  'corpus/first.txt': CORPUS,
  'corpus.txt.gz': CORPUS,
  'corpus.vert': '<s>\nA\ta\tTf\nkar\tkar\tNc-sn\n</s>\n',
  'analysed.tsv': 'form\tlemma\nA\ta\nkar\tkar\n\n',
  'lines.tsv': MOUSE_TABLE,
  'train.xml': SENSEVAL,
  'test.xml': SENSEVAL,
  'corrections.cupt': HUNGARIAN,
  'train.cupt': ENGLISH,
  'test.cupt': ENGLISH,
  'system.cupt': ENGLISH,
  'train.conllu': TREEBANK,
  'test.conllu': TREEBANK,
  'test.conllu.gz': TREEBANK,
  'treebank.conllu.gz': TREEBANK,
};

export async function writeLabelledWorkbook(path: string) {
  const lines = MOUSE_TABLE.trimEnd().split('\n');
  await writeWorkbook(lines.map((line) => line.split('\t').map((value) => ({ value })))).toFile(path);
}

export async function writeSamples(folder: string) {
  for (const [name, text] of Object.entries(SAMPLES)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), name.endsWith('.gz') ? gzipSync(text) : text);
  }
  await writeLabelledWorkbook(join(folder, 'lines.xlsx'));
}
