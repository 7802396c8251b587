import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bundledSenses } from '../../lib/service/senses/bundled-senses.ts';
import { tag } from '../../lib/service/tag.ts';

/** The sense of the word in square brackets. */
async function senseIn(text: string) {
  const { sentences } = await tag(text.replace(/[[\]]/g, ''), { lang: 'en', stages: ['tags', 'senses'], store: null });
  const token = sentences.flatMap(({ tokens }) => tokens).find(({ start }) => start === text.indexOf('['));
  if (!token) throw new Error(`No token is marked in "${text}"`);
  return token.sense;
}

test.each([
  ['She took her savings out of the [bank].', 'bank_institution'],
  ['We rowed to the [bank] of the river.', 'bank_shore'],
  ['The [plant] has lost its leaves.', 'plant_organism'],
  ['The steel [plant] laid off its workers.', 'plant_factory'],
  ['She plays [bass] in our band.', 'bass_music'],
  ['They caught three [bass] in the pond.', 'bass_fish'],
  ['The loan has a low rate of [interest].', 'interest_money'],
  ['He has a strong [interest] in poetry.', 'interest_attention'],
  ['She broke the world [record].', 'record_noun'],
  ['They will [record] an album.', 'record_verb'],
  ['We [object] to the plan.', 'object_verb'],
  ['He [lives] in Leeds.', 'lives_verb'],
  ['The doctors saved many [lives].', 'lives_noun'],
  ['The shop sells guitars and [basses].', 'bass_music'],
])('%s', async (text, sense) => {
  expect((await senseIn(text))?.id).toBe(sense);
});

test.each([
  'They [recorded] an album.',
  'She [led] the miners to the zinc.',
  'We [plant] trees in autumn.',
  'She [has] left.',
])('a form that no model is for has no sense: %s', async (text) => {
  expect(await senseIn(text)).toBeUndefined();
});

test('a homograph’s gloss gives its pronunciation', async () => {
  expect((await senseIn('They caught three [bass] in the pond.'))?.gloss).toBe('a food and game fish /ˈbæs/');
});

test('every sense has a readable id of its own and a short gloss', async () => {
  const bundle = await bundledSenses('en');
  const senses = (await bundle.load(bundle.entries.map(({ name }) => name))).flatMap((model) => model.senses);
  expect(senses.length).toBeGreaterThan(500);
  expect(senses.filter(({ id, gloss }) => !/^[a-z]+(_[a-z]+)+$/.test(id) || !/^.{4,100}$/.test(gloss))).toEqual([]);
  const ids = senses.map(({ id }) => id).filter((id) => !id.endsWith('_other'));
  expect(new Set(ids).size).toBe(ids.length);
});

test('the probes, which no model has learnt from, get their senses', async () => {
  const probes = readFileSync('models/examples/en-probes.tsv', 'utf8').trim().split('\n').slice(1);
  let right = 0;
  for (const [, sense, text] of probes.map((line) => line.split('\t'))) {
    if ((await senseIn(text))?.id === sense) right++;
  }
  expect(right / probes.length).toBeGreaterThan(0.9);
});
