import { join } from 'node:path';
import { expect, test } from 'vitest';
import { trainSenses } from '../../lib/index.ts';
import { MOUSE_LINES } from '../service/mouse-lines.ts';
import { lexema, scratchFolder } from './lexema.ts';

test('a run scores a model that was trained at once, and rollback goes to the version before', async () => {
  const store = join(scratchFolder(), 'store');
  const command = (...args: string[]) => lexema([...args, '--lang', 'hu', '--store', store]);
  await trainSenses(MOUSE_LINES.slice(1), { lang: 'hu', store });
  await trainSenses(MOUSE_LINES, { lang: 'hu', store });
  expect(command('runs', '--start').stdout).toMatch(/succeeded: 1 of 1 done/);
  expect(command('rollback', 'egér').stderr).toContain('egér NOUN is rolled back');
  expect(command('versions').stdout).toMatch(/ 6 +[\d.]+ +[\d.]+\negér NOUN .* 5 +- +- +live\n/);
  expect(command('rollback', 'macska')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no model "macska"'),
  });
});
