import { once } from 'node:events';
import { serve } from '@hono/node-server';
import { expect, onTestFinished, test } from 'vitest';
import { accessFromEnvironment } from '../../lib/http/access/policy.ts';
import { createApp } from '../../lib/http/app.ts';
import { createKey } from '../../lib/service/keys.ts';
import { testContext } from '../http/context.ts';
import { useWorkbench } from './harness.ts';

const workbench = useWorkbench();

test('asks for a key where one is needed, keeps it to the tab, and offers what its scope allows', async () => {
  const context = testContext({ access: accessFromEnvironment({}) });
  const { key } = await createKey(context.store, { name: 'reader', scope: 'tag' });
  const server = serve({ fetch: createApp(context).fetch, hostname: '127.0.0.1', port: 0 });
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const page = await workbench.open('label', {
    url: `http://127.0.0.1:${server.address().port}`,
    failingRequests: true,
  });
  const kept = (storage) => page.evaluate(`JSON.stringify(${storage})`);

  await page.getByLabel('Key').fill('wrong');
  await page.keyboard.press('Enter');
  await page.getByText('That key was refused').waitFor();
  await page.getByLabel('Key').fill(` ${key} `);
  await page.keyboard.press('Enter');
  await page.getByText('Your key can only read').waitFor();
  await page.reload();
  await page.getByRole('link', { name: 'Read' }).click();
  await page.getByRole('button', { name: 'Try an example' }).click();
  await page.locator('.reader-text .word-sense').first().click();
  await page.getByText('Corrections need a key').waitFor();
  expect(await page.getByRole('button', { name: 'Reject' }).count()).toBe(0);
  expect(await kept('[localStorage, document.cookie, location.href]')).not.toContain(key);

  await page.getByRole('button', { name: 'Forget the key' }).click();
  await page.getByText('This service needs a key').waitFor();
  expect(await kept('sessionStorage')).not.toContain(key);
});

test("remembers the page's language", async () => {
  const page = await workbench.open('read');
  await page.locator('select[name=locale]').selectOption('hu');
  await page.reload();
  await expect.poll(() => page.title()).toBe('Olvasás · Lexema');
  expect(await page.getAttribute('html', 'lang')).toBe('hu');
});
