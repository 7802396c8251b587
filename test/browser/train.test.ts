import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { overflowsSideways, PHONE, useWorkbench } from './harness.ts';

const workbench = useWorkbench();

const DEVICE = '<i>device</i>';
const PLACES = ['today', 'again', 'at night', 'on Monday', 'at last', 'in May'];
const CONTEXTS = {
  animal: ['ate the cheese', 'fled from the cat'],
  [DEVICE]: ['moved the cursor', 'clicked the icon'],
};

function label(senseFor: (sense: string) => string, starts: string[]) {
  const senses = Object.entries(CONTEXTS).flatMap(([sense, deeds]) =>
    deeds.flatMap((deed) =>
      starts.flatMap((left) =>
        PLACES.map((place) => ({
          lemma: 'vole',
          sense: senseFor(sense),
          left,
          keyword: 'vole',
          right: `${deed} ${place}.`,
        })),
      ),
    ),
  );
  return workbench.client.addAnnotations({ lang: 'en', senses });
}

const card = (page: Page, name: string) =>
  page.locator('.card').filter({ has: page.getByRole('heading', { name, exact: true }) });
const liveVersion = async () => (await workbench.client.listModels({ lang: 'en' })).items[0].live;

test('says that there is nothing yet, and recovers from a failed request', async () => {
  const page = await workbench.open('train', { failingRequests: true });
  await page.getByText('No run yet').waitFor();
  await page.getByText('No model of your own yet').waitFor();
  await page.route('**/v1/training-runs', (route) => route.abort(), { times: 1 });
  await page.getByRole('button', { name: 'Start training' }).click();
  await page.getByRole('alert').getByRole('button', { name: 'Try again' }).click();
  await page.getByText('There was nothing new to learn.').waitFor();
  expect(await page.getByRole('alert').count()).toBe(0);
});

test('trains from the keyboard, and reports on the model', async () => {
  await workbench.client.createLemma({
    lang: 'en',
    lemma: 'vole',
    pos: 'NOUN',
    senses: [{ id: 'animal' }, { id: DEVICE }],
  });
  const page = await workbench.open('train', { lang: 'en' });
  await label((sense) => sense, ['The']);
  await page.getByRole('button', { name: 'Start training' }).press('Enter');
  await card(page, 'Training run').getByText('✓ Accepted').waitFor();
  expect(await card(page, 'Training run').innerText()).toContain('too few earlier labels');

  await card(page, 'Accuracy').waitFor();
  const { report } = (await workbench.client.listModels({ lang: 'en' })).items[0].versions[0];
  const shown = await page.locator('.train-measure b').allInnerTexts();
  expect(shown.map(Number.parseFloat)).toEqual(
    [report?.score, report?.baseline.score].map((n) => Number(n?.toFixed(1))),
  );
  expect(await card(page, 'Would more labels help?').innerText()).toContain('Hardly.');
  expect(await page.locator('.train-curve circle').count()).toBe(3);
  expect(await page.getByRole('row').filter({ hasText: '✓ 12' }).getByRole('rowheader').allInnerTexts()).toContain(
    DEVICE,
  );
  await card(page, 'Strongest evidence')
    .getByText(/cheese|cat/)
    .first()
    .waitFor();
  expect(await page.locator('main i').count()).toBe(0);
});

test('explains a rejection in Hungarian on a phone, overrules it, and rolls back', async () => {
  const first = await liveVersion();
  await label((sense) => (sense === DEVICE ? 'animal' : DEVICE), ['A', 'My', 'That']);
  await workbench.client.waitForRun((await workbench.client.startTrainingRun({ lang: 'en' })).id);
  const page = await workbench.open('train', { lang: 'en', locale: 'hu', viewport: PHONE });
  await page.getByRole('button', { name: 'Tanítás indítása' }).click();
  await page.getByText('Nem volt új tanulnivaló.').first().waitFor();
  await card(page, 'Tanítási menet')
    .getByText(/24 korábbi címkén.*egyértelműen rosszabb/)
    .waitFor();

  const version = (text: string) => card(page, 'Változatok').getByRole('listitem').filter({ hasText: text });
  const rollBackTo = async (text: string) => {
    await version(text).getByRole('button', { name: 'Visszaállítás erre' }).press('Enter');
    await version(text).getByText('Használatban').waitFor();
    return liveVersion();
  };
  await version('96 címke').getByRole('button', { name: 'Értékelés' }).click();
  await page.getByText('Nincs használatban').waitFor();
  expect(await overflowsSideways(page)).toBe(false);
  expect([first, 'bundled']).not.toContain(await rollBackTo('96 címke'));
  expect(await rollBackTo('címkéi nélkül')).toBe('bundled');
  expect(await rollBackTo('24 címke')).toBe(first);
});

test('offers no run or rollback to a key that may only annotate', async () => {
  const page = await workbench.open('train', { lang: 'en' });
  const me = await workbench.client.me();
  await page.route('**/v1/me', (route) => route.fulfill({ json: { ...me, scopes: ['tag', 'annotate'] } }));
  await page.reload();
  await page.getByText('need an administrator’s key').waitFor();
  await card(page, 'Versions').waitFor();
  expect(await page.getByRole('button', { name: /Start training|Use this version/ }).count()).toBe(0);
});
