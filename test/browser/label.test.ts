import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { overflowsSideways, PHONE, useWorkbench } from './harness.ts';

const workbench = useWorkbench();

const ANIMAL = [
  'A macska megfogta az egeret a pincében.',
  'Az egér sajtot rágcsált a kamrában.',
  'A bagoly egeret fogott a mezőn.',
  'A szürke egér elbújt a macska elől.',
];
const DEVICE = [
  'Kattints az egérrel az ikonra.',
  'A számítógéphez új egeret és billentyűzetet vettem.',
  'Az egér gombjával kattints a menüre.',
  'A laptophoz vezeték nélküli egeret adtak.',
];

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
const current = (page: Page) => page.locator('.line-context').innerText();
const saved = (page: Page) => page.getByText('All saved').waitFor();
const tableOf = (sentences: string[]) =>
  ['left\tkeyword\tright', ...sentences.map((sentence) => sentence.replace(/eg[ée]r\p{L}*/u, '\t$&\t'))].join('\n');

async function stored(lemma: string, lang: 'hu' | 'en' = 'hu') {
  const { items } = await workbench.client.listAnnotations({ lang, lemma });
  return items
    .flatMap((item) => ('sense' in item ? [`${item.sense}: ${item.left}${item.keyword}${item.right}`] : []))
    .sort();
}

async function choose(page: Page, lemma: string) {
  await page.getByRole('searchbox').fill(lemma);
  await button(page, new RegExp(`^${lemma} NOUN`)).click();
}

async function bring(page: Page, text: string) {
  await page.locator('textarea').fill(text);
  await button(page, 'Find the lines').click();
  await page.getByRole('listbox').waitFor();
}

test('creates a lemma, labels it by keyboard, and tag uses what the run has learnt', async () => {
  const page = await workbench.open('label');
  await page.getByLabel('Lemma', { exact: true }).fill('egér');
  await page.getByLabel('Short name 1').fill('eszköz');
  await page.getByLabel('Gloss 1').fill('<b>pointing</b> device');
  await page.getByLabel('Short name 2').fill('Eszköz');
  await button(page, 'Create the lemma').click();
  await page.getByText('Two senses are named').waitFor();
  await page.getByLabel('Short name 2').fill('állat');
  await button(page, 'Create the lemma').click();
  await bring(page, tableOf([...ANIMAL, ...DEVICE, 'A macska egérre vadászik.']));
  await page.getByText('<b>pointing</b> device').waitFor();
  for (const key of '22221111') await page.keyboard.press(key);
  await saved(page);
  expect(await stored('egér')).toEqual(
    [...ANIMAL.map((s) => `állat: ${s}`), ...DEVICE.map((s) => `eszköz: ${s}`)].sort(),
  );

  await workbench.client.waitForRun((await workbench.client.startTrainingRun({ lang: 'hu' })).id);
  const { results } = await workbench.client.tagBatch({
    lang: 'hu',
    texts: ['A macska egeret fogott a kamrában.', 'Kattints az egérrel a menüre.'],
  });
  const senses = results.map(({ sentences }) => sentences[0].tokens.find(({ lemma }) => lemma === 'egér')?.sense?.id);
  expect(senses).toEqual(['állat', 'eszköz']);

  await page.reload();
  await button(page, 'sort by its doubts').click();
  await page.getByText('The most doubtful first').waitFor();
  await page.keyboard.press('Enter');
  await expect.poll(() => stored('egér')).toContain('állat: A macska egérre vadászik.');
});

test('keeps labels, undo and the lines in hand through failed requests and a reload', async () => {
  const senses = [{ id: 'bird' }, { id: 'machine' }];
  await workbench.client.createLemma({ lang: 'en', lemma: 'heron', pos: 'NOUN', senses });
  const page = await workbench.open('label', { lang: 'en', failingRequests: true });
  await choose(page, 'heron');
  await bring(page, 'left,keyword,right\nA,heron,flew.\nThe,heron,waded.\nOne,heron,slept.\nNo,heron,<img src=x>');
  await page.route('**/v1/annotations', (route) => route.abort());
  for (const key of ['1', 's', '2']) await page.keyboard.press(key);
  await page.getByText('2 not saved yet').waitFor();

  await page.reload();
  await page.getByText('2 of 4 labelled, 1 skipped').waitFor();
  expect(await current(page)).toBe('No heron <img src=x>');
  await page.keyboard.press('Control+z');
  expect(await current(page)).toBe('One heron slept.');
  for (const key of ['ArrowUp', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
  expect(await stored('heron', 'en')).toEqual([]);
  await page.unroute('**/v1/annotations');
  await saved(page);
  expect(await stored('heron', 'en')).toEqual(['bird: A heron flew.', 'machine: The heron waded.']);

  await button(page, 'Labelled').click();
  await page.getByRole('listitem').filter({ hasText: 'waded' }).getByRole('combobox').selectOption('bird');
  await page.getByRole('listitem').filter({ hasText: 'flew' }).getByRole('button', { name: 'Remove' }).click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
  const rows = (await readFile(await download.path(), 'utf8')).trim().split('\n');
  expect(rows).toEqual([expect.stringContaining('keyword'), expect.stringMatching(/bird.*waded/)]);
  await button(page, 'Lines in hand').click();
  await page.getByText('1 of 4 labelled').waitFor();
});

test('asks how to read a file that is not UTF-8, and sorts by doubt, in Hungarian on a phone', async () => {
  const page = await workbench.open('label', { locale: 'hu-HU', viewport: PHONE });
  await choose(page, 'kar');
  const text = 'A jogi kar dékánja őszintén beszélt.\n\nA kar ott volt.\n\nEltört a bal karja.';
  const buffer = Buffer.from(text.replace('ő', 'õ'), 'latin1');
  await page.locator('input[type=file]').setInputFiles({ name: 'régi.txt', mimeType: 'text/plain', buffer });
  await page.getByText('A fájl nem UTF-8').waitFor();
  expect(await page.locator('textarea').inputValue()).toBe('');
  await button(page, /őszintén.*windows-1250/).click();
  expect(await page.locator('textarea').inputValue()).toBe(text);
  await button(page, 'Sorok keresése').click();
  await page.getByText('3 sorból 0 címkézve').waitFor();
  const shares = (await page.locator('.kwic-row > :last-child').allInnerTexts()).map((hint) =>
    Number.parseInt(hint, 10),
  );
  expect(shares[0]).toBeGreaterThan(0);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(await overflowsSideways(page)).toBe(false);
});

test('edits senses without moving their keys, saves the labels that a table brings, and shows a refused one', async () => {
  const lemma = await workbench.client.createLemma({
    lang: 'en',
    lemma: 'otter',
    pos: 'NOUN',
    senses: [{ id: 'fur' }],
  });
  const page = await workbench.open('label', { lang: 'en', failingRequests: true });
  await choose(page, 'otter');
  await page.locator('textarea').fill('Nothing swims here.');
  await button(page, 'Find the lines').click();
  await page.getByText('“otter” was not found').waitFor();
  await page.getByLabel('A table with the headers').check();
  await button(page, 'Find the lines').click();
  await page.getByText('The table has no header').waitFor();
  await bring(page, 'lemma;left;keyword;right;sense\notter;An;otter;swam.;Animal\nseal;A;seal;dived.;animal');
  await page.getByText('Left out: 1 line').waitFor();
  await page.getByText('this lemma lacks: Animal').waitFor();

  await button(page, 'Senses').click();
  await page.getByLabel('Gloss 1').fill('its pelt');
  await button(page, 'Add a sense').click();
  await page.getByLabel('Short name 2').fill('animal');
  await button(page, 'Save the senses').click();
  await button(page, '2 animal').waitFor();
  expect((await workbench.client.getLemma(lemma.id)).senses).toMatchObject([{ id: 'animal' }, { gloss: 'its pelt' }]);
  await button(page, 'Save these labels').click();
  await expect.poll(() => stored('otter', 'en')).toEqual(['animal: An otter swam.']);

  await button(page, 'Bring more').click();
  await bring(page, 'left,keyword,right\nAn,otter,dived.\nThe,piano,played.');
  for (const key of '22') await page.keyboard.press(key);
  await page.getByRole('alert').filter({ hasText: 'piano' }).waitFor();
  await page.getByText('1 of 2 labelled, 1 skipped').waitFor();
});
