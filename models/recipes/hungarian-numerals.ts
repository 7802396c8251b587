import type { LabelledWord } from '../../lib/grammar/tagger-corpus.ts';

const UNITS = ['egy', 'kettő', 'két', 'három', 'négy', 'öt', 'hat', 'hét', 'nyolc', 'kilenc'];
const TENS = ['harminc', 'negyven', 'ötven', 'hatvan', 'hetven', 'nyolcvan', 'kilencven'];
const MULTIPLIERS = ['', ...UNITS.slice(2)];

const belowHundred = [
  ...['tíz', 'húsz', ...TENS],
  ...['tizen', 'huszon', ...TENS].flatMap((ten) => UNITS.map((unit) => ten + unit)),
];
const hundreds = MULTIPLIERS.flatMap((multiplier) =>
  ['', ...UNITS, ...belowHundred].map((rest) => `${multiplier}száz${rest}`),
);
const thousands = [...MULTIPLIERS, ...belowHundred].map((multiplier) => `${multiplier}ezer`);

/** Spelt-out numbers, whose last letters look like suffixes (*három*, *hetven*). Longer ones end in one of these. */
export const HUNGARIAN_NUMERALS: readonly LabelledWord[] = [...belowHundred, ...hundreds, ...thousands].map((form) => ({
  form,
  lemma: form,
  upos: 'NUM',
  feats: 'Case=Nom|Number=Sing|NumType=Card',
  preverb: false,
}));
