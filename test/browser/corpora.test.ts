import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { overflowsSideways, PHONE, useWorkbench } from './harness.ts';

const workbench = useWorkbench();

const TEXT = 'A jogi kar döntést hozott. A kapus eltörte a bal karját. A dékán is részt vett az ülésen.\n';

function choose(page: Page, name: string, buffer: Buffer) {
  return page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer });
}

test('follows a file through a reload, lists its LVCs and senses, and downloads it', async () => {
  const page = await workbench.open('corpora');
  await page.getByText('No corpus yet').waitFor();
  // A small job ends too soon to be seen under way.
  await page.route(/\/v1\/jobs\/\w+$/, async (route) => {
    const { summary: _, download: __, ...job } = await (await route.fetch()).json();
    await route.fulfill({ json: { ...job, status: 'tagging', progress: { done: 1, total: 4 } } });
  });
  await choose(page, '<i>hírek.txt', Buffer.from(TEXT.repeat(3)));
  await page.getByRole('button', { name: 'Upload and tag' }).press('Enter');
  await page.getByText('Parts tagged: 1 of 4.').waitFor();
  await page.reload();
  await page.getByText('Parts tagged: 1 of 4.').waitFor();
  await page.unrouteAll({ behavior: 'wait' });

  const row = page.getByRole('row').filter({ hasText: 'döntést hozott' });
  await row.waitFor();
  expect(await row.locator('mark').allInnerTexts()).toEqual(['döntést', 'hozott']);
  expect(await row.getByRole('cell').nth(1).innerText()).toBe('3');
  await page.getByRole('heading', { name: '<i>hírek.txt' }).waitFor();
  await page.getByRole('searchbox').fill('DONTES');
  await expect.poll(() => page.locator('tbody tr').count()).toBe(1);
  await page.getByRole('button', { name: 'Sense distribution' }).press('Enter');
  await page.getByText('Nothing matches your search').waitFor();
  await page.getByRole('searchbox').fill('kar');
  expect(await page.locator('.corpora-senses > li > p').innerText()).toBe('kar 6×');

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Download the result' }).click(),
  ]);
  expect(download.suggestedFilename()).toMatch(/\.tagged\.conllu$/);
  const [{ id }] = (await workbench.client.listJobs()).items;
  expect(await readFile(await download.path(), 'utf8')).toBe(await (await workbench.client.downloadResult(id)).text());
});

test('says in Hungarian, on a phone, why a file failed, and takes it in its own encoding', async () => {
  const page = await workbench.open('corpora', { locale: 'hu', viewport: PHONE, failingRequests: true });
  const upload = page.getByRole('button', { name: 'Feltöltés és elemzés' });
  await choose(page, 'üres.txt', Buffer.alloc(0));
  await upload.click();
  await page.getByRole('alert').getByText('A fájl üres.').waitFor();
  await choose(page, 'regény.docx', Buffer.from(TEXT));
  await upload.click();
  await page.getByRole('alert').getByText('cannot open archives or documents').waitFor();

  await choose(page, 'régi.txt', Buffer.from(TEXT, 'latin1'));
  await upload.click();
  await page.getByRole('alert').getByText('Válasszon másik kódolást').waitFor();
  expect(await page.getByRole('alert').innerText()).not.toContain('Name its encoding');
  await page.getByLabel('Kódolás').selectOption('windows-1250');
  await upload.click();
  await page.getByRole('row').filter({ hasText: 'döntést hozott' }).waitFor();
  expect(await overflowsSideways(page)).toBe(false);

  await page.getByRole('navigation', { name: 'Fájlok' }).getByRole('button', { name: 'Sikertelen' }).press('Enter');
  await page.getByRole('alert').getByText('Válasszon másik kódolást').waitFor();
});
