import { once } from 'node:events';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test, vi } from 'vitest';
import { tag } from '../../lib/index.ts';
import { table } from '../formats/helpers.ts';
import { lexema, scratchFolder, startLexema } from './lexema.ts';

const HU = ['tag', '--lang', 'hu'];
const TEXT = 'Az egyetem jogi kara tegnap fontos döntést hozott. Jól bánnak a hallgatókkal.\n';

test('a pipe gets CoNLL-U with senses, lemmas and LVCs', () => {
  const { stdout, stderr, status } = lexema(HU, TEXT);
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(/^4\tkara\tkar\tNOUN\t.*Sense=kar_/m);
  expect(stdout).toMatch(/^7\tdöntést\t.*Lvc=1:LVC.full$/m);
  expect(stdout).toMatch(/^2\tbánnak\tbánik\tVERB\t/m);
});

test('JSON is what the library gives', async () => {
  const text = `\ufeff😀 ${TEXT}Szia\r\nkar`;
  const { stdout } = lexema([...HU, ...'--to json --evidence --lines sentence --offsets code-points'.split(' ')], text);
  expect(JSON.parse(stdout)).toEqual(
    await tag(text, { lang: 'hu', evidence: true, lines: 'sentence', offsets: 'code-points' }),
  );
});

test('given columns are kept unless --reanalyse', () => {
  const input = table('1 A _ _ _ _ _ _ _ _', '2 házban kunyhó X mine _ _ _ _ _');
  const args = [...HU, '--from', 'conllu', '--stages', 'tags'];
  expect(lexema(args, input).stdout).toMatch(/^1\tA\ta\tDET.*\n2\tházban\tkunyhó\tX\tmine\t/);
  expect(lexema([...args, '--reanalyse'], input).stdout).toContain('házban\tház\tNOUN\tmine\t');
});

test('reads and writes gzip, in the given encoding and the formats that the names imply', () => {
  const folder = scratchFolder();
  const [first, second, output] = ['a.txt.gz', 'b.TXT', 'out.json.gz'].map((name) => join(folder, name));
  writeFileSync(first, gzipSync(Buffer.from('F\xf5 utca.', 'latin1')));
  writeFileSync(second, 'Alma.');
  writeFileSync(output, 'old', { mode: 0o600 });
  const { mode } = statSync(output);
  expect(lexema([...HU, first, second, '--encoding', 'windows-1250', '-o', output])).toMatchObject({
    status: 0,
    stdout: '',
  });
  const lines = gunzipSync(readFileSync(output)).toString().trimEnd().split('\n');
  expect(lines.map((line) => JSON.parse(line).sentences[0].tokens[0].text)).toEqual(['Fő', 'Alma']);
  expect(statSync(output).mode).toBe(mode);
});

test.each([
  [['tag'], '', "'--lang <code>' not specified"],
  [['tag', '--lang', 'de'], '', 'for raw text. Use hu or en'],
  [[...HU, 'missing.txt'], '', 'missing.txt: no such file'],
  [[...HU, '-o', 'missing/out.conllu'], TEXT, 'missing/out.conllu: no such file or folder'],
  [HU, Buffer.from('F\xf5 utca', 'latin1'), 'Name its encoding with --encoding'],
  [[...HU, '--encoding', 'runes'], TEXT, 'Unknown --encoding "runes"'],
  [HU, table('# sent_id = 1', '1 A _ _ _ _ _ _ _ _'), 'Add --from conllu'],
  [[...HU, '--from', 'cupt'], TEXT, 'standard input:1: expected 10 columns'],
])('%j fails with one line', (args, input, message) => {
  const { stdout, stderr, status } = lexema(args, input);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(message)]);
});

test('a failure leaves the old output as it was, and an input is never overwritten', () => {
  const folder = scratchFolder();
  const [cut, output] = [join(folder, 'cut.gz'), join(folder, 'out.txt')];
  writeFileSync(cut, gzipSync(TEXT.repeat(1000)).subarray(0, -12));
  writeFileSync(output, 'old');
  expect(lexema([...HU, cut, '-o', output]).stderr).toContain('cut.gz: the gzip data ends early');
  expect(lexema([...HU, output, '-o', output]).stderr).toContain('also an input');
  expect([readdirSync(folder).sort(), readFileSync(output, 'utf8')]).toEqual([['cut.gz', 'out.txt'], 'old']);
});

test.skipIf(process.platform === 'win32')('an interrupted run leaves no file', async () => {
  const folder = scratchFolder();
  const child = startLexema([...HU, '-o', join(folder, 'out.conllu')]);
  await vi.waitFor(() => expect(readdirSync(folder)).toHaveLength(1), 50_000);
  child.kill('SIGINT');
  expect(await once(child, 'close')).toEqual([null, 'SIGINT']);
  expect(readdirSync(folder)).toEqual([]);
});

test('answers before the input ends, and stops quietly when the reader leaves', async () => {
  const child = startLexema(HU);
  const messages = child.stderr.toArray();
  child.stdin.write(TEXT.repeat(20_000));
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect(await once(child, 'close')).toEqual([0, null]);
  expect(await messages).toEqual([]);
});
