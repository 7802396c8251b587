import { expect, test } from 'vitest';
import { type Lvc, sentenceOfForms } from '../../lib/document/sentence.ts';
import { loadGrammar } from '../../lib/service/grammar.ts';
import { loadLvcStage } from '../../lib/service/lvcs/stage.ts';

const load = async (lang: string) => ({ grammar: await loadGrammar(lang), stage: await loadLvcStage(lang) });
const stages = { hu: await load('hu'), en: await load('en') };

function find(lang: 'hu' | 'en', text: string, given?: Lvc[]) {
  const sentence = sentenceOfForms(text.split(' '));
  sentence.lvcs = given;
  stages[lang].grammar.analyse(sentence);
  stages[lang].stage.find(sentence);
  return sentence.lvcs?.map(
    ({ tokens, lemma }) => `${tokens.map((at) => sentence.tokens[at].text).join(' ')}: ${lemma}`,
  );
}

test.each([
  ['Az egyetem jogi kara tegnap fontos döntést hozott .', ['döntést hozott: döntést hoz']],
  ['A tanács végül meghozta a döntéseket .', ['meghozta döntéseket: döntést hoz']],
  ['A döntést holnap kell meghozni .', ['döntést meghozni: döntést hoz']],
  ['Nem vett tegnap részt a versenyen .', ['vett részt: részt vesz']],
  ['Ezt is figyelembe kell venni .', ['figyelembe venni: figyelembe vesz']],
  ['A tegnap hozott döntés mindenkit meglepett .', ['hozott döntés: döntést hoz']],
  ['A döntés , amelyet tegnap hoztak , rossz .', ['döntés hoztak: döntést hoz']],
  ['A szerződés megkötése sokáig tartott .', ['szerződés megkötése: szerződést köt']],
  ['A döntéshozatal lassú volt .', ['döntéshozatal: döntést hoz']],
  ['Kávét hozott , és várta a döntést .', []],
  ['Pulóvert kapott karácsonyra .', []],
])('%s', (text, expected) => {
  expect(find('hu', text)).toEqual(expected);
});

test.each([
  ['The board made a very hard decision .', ['made decision: make a decision']],
  ['No decisions have been made yet .', ['decisions made: make a decision']],
  ['I regret the decision that we made .', ['decision made: make a decision']],
  ['She took good care of the dog .', ['took care: take care']],
  ['He made a cake after the decision .', []],
])('%s', (text, expected) => {
  expect(find('en', text)).toEqual(expected);
});

test('given LVCs are kept and gain their dictionary form, even if unknown', () => {
  const given: Lvc[] = [{ tokens: [0, 1], category: 'LVC.full' }];
  expect(find('hu', 'Esküt fogadtak , majd döntést hoztak .', given)).toEqual(['Esküt fogadtak: esküt fogad']);
  expect(find('hu', 'Döntést hoztak .', [])).toEqual([]);
});
