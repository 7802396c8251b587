import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { evaluateGrammar, resetModel, tag, tagSentences, trainGrammar, trainSenses } from '../../lib/index.ts';
import { senseRecords } from '../../lib/service/senses/sense-records.ts';
import { openStore } from '../../lib/storage/embedded.ts';
import { scratchFolder } from '../cli/lexema.ts';
import { MOUSE_LINES } from './mouse-lines.ts';
import { clause, GERMAN, NAMES, sentencesOf } from './own-sentences.ts';

let store: string;
beforeEach(() => {
  store = join(scratchFolder(), 'store');
});

const treebank = (relation: string) =>
  sentencesOf(NAMES.map((name) => clause(`${name} painted/paint a fence`, undefined, relation)));

test("the store's parser is used at once, on the bundled tagger, until it is reset", async () => {
  const options = { lang: 'en', store, stages: ['parse'] as const };
  const before = await tag('Sarah painted a fence.', options);
  expect(before.sentences[0].tokens[3]).toMatchObject({ head: 1, deprel: 'obj' });
  expect(await trainGrammar(await treebank('obl:own'), options)).toMatchObject({ added: 10, retrained: true });
  expect(await trainGrammar(await treebank('obl:own'), options)).toMatchObject({ unchanged: 10, retrained: false });
  const after = await tag('Sarah painted a fence.', options);
  expect(after.sentences[0].tokens[3]).toMatchObject({ head: 1, deprel: 'obl:own' });
  expect(after.models.tagger).toBe(before.models.tagger);
  expect(await evaluateGrammar([await treebank('obl')], options)).toMatchObject({ las: 100, arguments: 100 });
  await resetModel('grammar', options);
  expect(await tag('Sarah painted a fence.', options)).toEqual(before);
});

test('a new tagger outlasts later imports, and retrains the sense models that were built on the old', async () => {
  const options = { lang: 'hu', store, stages: ['senses'] as const };
  await trainSenses(MOUSE_LINES, options);
  const sentences = await sentencesOf(NAMES.map((name) => clause(`${name} látja/lát az egeret/egér`, undefined)));
  await trainGrammar(sentences, { ...options, fromScratch: true });
  expect(await trainGrammar(sentences, options)).toMatchObject({ retrained: false });
  const { models } = await tag('Anna látja az egeret.', options);
  expect(models.tagger).not.toBe((await tag('Az.', { ...options, store: null })).models.tagger);
  const [live] = await senseRecords(openStore(store), 'hu').live.all();
  expect(live.builtOn.tagger).toBe(models.tagger);
});

test('a language that is not bundled gets a tagger too', async () => {
  await trainGrammar(await sentencesOf(GERMAN), { lang: 'de', store });
  const unseen = await sentencesOf([clause('Anna kauft eine Rede', undefined)]);
  const { sentences } = await tagSentences(unseen, { lang: 'de', store, reanalyse: true });
  expect(sentences[0].tokens[1]).toMatchObject({ lemma: 'kaufen', upos: 'VERB', head: null });
  await expect(tag('Anna kauft.', { lang: 'de', store })).rejects.toThrow(/raw text/);
});

test('evaluation can train a grammar that it does not keep', async () => {
  const gold = await treebank('obl');
  expect((await evaluateGrammar([gold], { lang: 'en', store })).las).toBeLessThanOrEqual(80);
  expect((await evaluateGrammar([gold], { lang: 'en', store, train: gold })).las).toBe(100);
  expect(existsSync(store)).toBe(false);
});

test('trees that are not UD are refused, and nothing is stored', async () => {
  await expect(trainGrammar(await treebank('OBJ'), { lang: 'en', store })).rejects.toThrow(/no whole tree with UD/);
  expect(existsSync(store)).toBe(false);
});
