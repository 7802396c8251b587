import { expect, test } from 'vitest';
import { tag } from '../../lib/service/tag.ts';

async function tokenOf(text: string, form: string, lang = 'hu') {
  const { sentences } = await tag(text, { lang, stages: ['tags', 'senses'], evidence: true });
  const token = sentences.flatMap(({ tokens }) => tokens).find((token) => token.text === form);
  if (!token) throw new Error(`No token "${form}"`);
  return token;
}

test.each([
  ['Az egyetem jogi kara tegnap fontos döntést hozott.', 'kara', 'kar', 'kar_testület'],
  ['Eltörte a karját.', 'karját', 'kar', 'kar_végtag'],
  ['Jól bánnak a hallgatókkal.', 'bánnak', 'bánik', 'bánik'],
  ['Ez nagyon bánt.', 'bánt', 'bánt', undefined],
  ['Nem bízott meg benne.', 'bízott', 'bízik', 'megbízik'],
  ['A tervet hajtja végre.', 'hajtja', 'hajt', undefined],
  ['Túl sokat eszik.', 'Túl', 'túl', 'túl_túlságosan'],
  ['A folyón túl lakik.', 'túl', 'túl', 'túl_odaát'],
])('%s', async (text, form, lemma, sense) => {
  const token = await tokenOf(text, form);
  expect([token.lemma, token.sense?.id]).toEqual([lemma, sense]);
});

test('the evidence points at the words that decided', async () => {
  const text = 'Az egyetem jogi kara tegnap fontos döntést hozott.';
  const { sense } = await tokenOf(text, 'kara');
  const words = sense?.evidence?.flatMap(({ spans }) => spans.map(([start, end]) => text.slice(start, end)));
  expect(words).toEqual(expect.arrayContaining(['egyetem', 'jogi']));
});

test.each([
  ['Szél Anna érkezett.', 'Szél'],
  ['Tegnap Nap úr jött.', 'Nap'],
])('the surname in "%s" has no sense', async (text, form) => {
  expect((await tokenOf(text, form)).sense).toBeUndefined();
});

test.each([
  ['The banks raised their mortgage rates.', 'banks', 'bank_institution'],
  ['We sat on the bank of the river.', 'bank', 'bank_shore'],
  ['He caught a bass in the lake.', 'bass', 'bass_fish'],
  ['The giraffes slept.', 'giraffes', undefined],
])('%s', async (text, form, sense) => {
  expect((await tokenOf(text, form, 'en')).sense?.id).toBe(sense);
});
