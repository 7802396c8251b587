import { expect, test } from 'vitest';
import { overflowsSideways, PHONE, useWorkbench } from './harness.ts';

const workbench = useWorkbench();

const word = (page, text) => page.locator('.word', { has: page.getByText(text, { exact: true }) }).first();
const press = (page, name) => page.getByRole('button', { name }).click();
const shown = (page, selector) => page.locator(`.reader-text ${selector}`).allTextContents();
const stored = async (lang, kind) => (await workbench.client.listAnnotations({ lang, kind })).items;

async function read(text, options = {}) {
  const page = await workbench.open('read', options);
  await page.getByRole('textbox').fill(text);
  await page.keyboard.press('Control+Enter');
  return page;
}

test("joins a split LVC on a phone, and shows a word's senses with the evidence in the text", async () => {
  const page = await read('Az orvosi kar döntést tegnap hozott. <img src=x onerror=alert(1)>', { viewport: PHONE });
  await word(page, 'kar').click();
  expect(await shown(page, '.word-lvc')).toEqual(['döntést', 'hozott']);
  await expect.poll(() => page.locator('.reader-joins path').count()).toBe(1);
  expect(await page.locator('.reader-sense').first().textContent()).toMatch(/kar_testület.*\d\.\d%/);
  expect(await shown(page, '.word-evidence')).toContain('orvosi');
  expect((await shown(page, '.word-form')).join('')).toContain('<imgsrc=xonerror=alert(1)>');
  expect(await overflowsSideways(page)).toBe(false);
});

test('finds the evidence in a text too long to be tagged with it', async () => {
  const page = await read(`${'Esik az eső, és fúj. '.repeat(350)}Az orvosi kar ülésezik.`, { failingRequests: true });
  await page.locator('.reader-text li:last-child .word-sense').first().click();
  await expect.poll(() => shown(page, '.word-evidence')).toContain('orvosi');
});

test('says what is wrong with a text of no words or too many, in Hungarian too', async () => {
  const page = await read('  ', { locale: 'hu-HU', failingRequests: true });
  await page.getByText('Ebben a szövegben nincs szó').waitFor();
  await page.getByRole('textbox').fill('szó '.repeat(10_001));
  await press(page, 'Elemzés');
  await page.getByRole('link', { name: 'Hosszabb szöveget' }).waitFor();
  expect(await page.getByRole('alert').textContent()).toContain('Ez nem sikerült');
});

test('keeps a corrected sense through a failed request and a reload, and takes it back', async () => {
  const page = await read('A jogi kar ott volt.', { failingRequests: true });
  await page.route('**/v1/annotations', (route) => route.abort());
  await word(page, 'kar').click();
  await press(page, /kar_végtag/);
  await page.getByText('Changes not yet saved: 1').waitFor();
  await page.unrouteAll();
  await page.reload();
  await expect.poll(() => stored('hu', 'senses')).toMatchObject([{ keyword: 'kar', sense: 'kar_végtag' }]);
  await word(page, '✓ végtag').click();
  await press(page, 'Undo');
  await expect.poll(() => stored('hu', 'senses')).toEqual([]);
});

test('rejects an LVC, and adds one from the keyboard', async () => {
  const page = await read('It rained. She made a decision.', { lang: 'en' });
  await word(page, 'made').click();
  await press(page, /^Reject/);
  await expect.poll(() => stored('en', 'lvcs')).toMatchObject([{ text: 'She made a decision.', lvcs: [] }]);
  expect(await shown(page, '.word-lvc')).toEqual([]);
  for (const key of ['Enter', 'ArrowRight', 'ArrowRight', 'Enter', 'Tab', 'Tab', 'Enter']) {
    await page.keyboard.press(key);
  }
  const made = [4, 8];
  const decision = [11, 19];
  await expect.poll(() => stored('en', 'lvcs')).toMatchObject([{ lvcs: [{ spans: [made, decision] }] }]);
  expect(await shown(page, '.word-lvc')).toEqual(['made', 'decision']);
});
