import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { lexema, scratchFolder, startLexema } from './lexema.ts';

const HU = ['tag', '--lang', 'hu', '--stages', 'tags'];
const textsIn = (conllu) => [...conllu.matchAll(/# text = (.*)/g)].map((match) => match[1]);

function tree(files) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries<string | Buffer>(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

const FILES = { 'b.txt': 'Kettő.', 'a/z.txt.gz': gzipSync('Egy.'), '.git/x': 'Nem.', 'c.2020': 'Három.' };

test('a folder is read in order, without hidden files or links that lead back', () => {
  const folder = tree(FILES);
  symlinkSync(folder, join(folder, 'a/loop'), 'junction');
  expect(textsIn(lexema([...HU, folder]).stdout)).toEqual(['Egy.', 'Kettő.', 'Három.']);
});

test('a folder of results mirrors the tree, and is not read by the next run', () => {
  const folder = tree({ ...FILES, 'd.vrt': '<s>\nNégy\n</s>\n' });
  const output = join(folder, 'out');
  for (const _ of [1, 2]) expect(lexema([...HU, folder, '-o', output])).toMatchObject({ status: 0, stderr: '' });
  expect(readdirSync(output).sort()).toEqual(['a', 'b.conllu', 'c.2020.conllu', 'd.vrt']);
  expect(textsIn(gunzipSync(readFileSync(join(output, 'a/z.conllu.gz'))).toString())).toEqual(['Egy.']);
});

test.each([
  [{ 'a.txt': 'Egy.', a: 'Kettő.' }, 'out', 'would both be written to'],
  [{ 'a.conllu': '' }, '.', 'also an input'],
  [{ '.hidden': '' }, 'out', 'no files in this folder'],
])('%j is refused before anything is written', (files, output, message) => {
  const folder = tree(files);
  expect(lexema([...HU, folder, '-o', join(folder, output)]).stderr).toContain(message);
  expect(readdirSync(folder).sort()).toEqual(Object.keys(files).sort());
});

const ROW = '1\tkar\tkar\tFN\t_\t_\t_\t_\t_\t_\n\n';

test('two jobs give what one gives, from files or a pipe, with each warning once', () => {
  const big = ROW.repeat(45_000);
  const folder = tree({ 'in/a.conllu': big, 'in/b.txt': 'Vége.' });
  const run = (name, args, input = '') => {
    const { status, stderr } = lexema([...HU, ...args, '-o', join(folder, name)], input);
    return { status, stderr, output: readFileSync(join(folder, name), 'utf8') };
  };
  const one = run('one.conllu', [join(folder, 'in'), '--jobs', '1']);
  expect(one.stderr).toMatch(/^lexema: .*a.conllu:1: "FN" is not[^\n]*\n$/);
  expect(run('two.conllu', [join(folder, 'in'), '--jobs', '2'])).toEqual(one);
  const { output } = run('piped.conllu', ['--from', 'conllu', '--jobs', '2'], big);
  expect(output).toBe(one.output.slice(0, one.output.indexOf('# newdoc')));
});

test('the first fault is reported with its line, and no output is left', () => {
  const folder = tree({ 'a.conllu': `${ROW.repeat(25_000)}oops\n\n`.repeat(2) });
  const { status, stderr } = lexema([...HU, join(folder, 'a.conllu'), '-j', '2', '-o', join(folder, 'out.json')]);
  expect([status, readdirSync(folder)]).toEqual([1, ['a.conllu']]);
  expect(stderr).toContain('a.conllu:50001: expected 10 columns');
});

test('a pipe that waits for an answer gets one', async () => {
  const child = startLexema([...HU, '--jobs', '2']);
  child.stdin.write('Egy alma.\n\n');
  expect(String(await once(child.stdout, 'data'))).toContain('# text = Egy alma.');
});

test('a long pipe that pauses gets all but the context of its end, and the same output as a file', async () => {
  const text = `${'A jogi kar tegnap fontos döntést hozott.\n'.repeat(21_000)}Itt a vége.\n${'Egy alma.\n'.repeat(100)}`;
  const args = [...HU, '--stages', 'tags,senses'];
  const folder = tree({ 'a.txt': text });
  lexema([...args, join(folder, 'a.txt'), '--jobs', '1', '-o', join(folder, 'a.conllu')]);
  const child = startLexema([...args, '--jobs', '2']);
  let output = '';
  child.stdout.setEncoding('utf8').on('data', (chunk) => (output += chunk));
  child.stdin.write(text);
  await expect.poll(() => output.includes('Itt a vége.'), { timeout: 40_000, interval: 200 }).toBe(true);
  child.stdin.end();
  await once(child, 'close');
  expect(output === readFileSync(join(folder, 'a.conllu'), 'utf8')).toBe(true);
});
