import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { afterAll, beforeAll, describe, test } from 'vitest';
import { type Example, examplesOf, excuseFor, loosely, missingProgram, withAssertions } from './examples.ts';
import { installInto, Reader, ROOT } from './reader.ts';
import { writeLabelledWorkbook, writeSamples } from './samples.ts';

const PAGES = ['README.md', ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`)];
const installed = mkdtempSync(join(tmpdir(), 'lexema-docs-'));

beforeAll(() => installInto(installed));
afterAll(() => rmSync(installed, { recursive: true }));

async function follow(reader: Reader, { kind, code }: Example, expect) {
  if (kind === 'ts') return reader.typescript(withAssertions(code));
  if (kind === 'view') {
    writeFileSync(join(reader.folder, 'shown.txt'), code.replace(/^ .*$/gm, ''));
    const lang = /[áéíóöőúüű]/.test(code) ? 'hu' : 'en';
    return expect(loosely(await reader.shell(`lexema tag shown.txt --lang ${lang} --to view`))).toBe(loosely(code));
  }
  if (code.startsWith('# Fill in the sense column')) return writeLabelledWorkbook(join(reader.folder, 'egér.xlsx'));
  // A comment with an arrow shows what a terminal gets.
  const [, command, shown] = code.match(/^(.*) # (.*→.*)$/) ?? [];
  if (shown) return expect(loosely(await reader.shell(`${command} --to view`))).toContain(loosely(shown));
  await reader.shell(code);
}

for (const page of PAGES.filter((name) => name.endsWith('.md'))) {
  const markdown = readFileSync(join(ROOT, page), 'utf8');
  const examples = examplesOf(markdown);
  if (examples.length === 0) continue;

  describe.concurrent(page, () => {
    const reader = new Reader(installed, basename(page, '.md'));
    const missing = missingProgram(markdown);
    beforeAll(() => writeSamples(reader.folder));
    afterAll(() => reader.stop());

    for (const example of examples) {
      const excuse = excuseFor(example) ?? (missing && `needs a recent ${missing}`);
      const title = example.code.split('\n')[0];
      if (excuse) test.skip(`${excuse}: ${title}`);
      else test(title, { concurrent: false }, ({ expect }) => follow(reader, example, expect));
    }
  });
}
