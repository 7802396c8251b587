import type { SenseLine } from '../lib/document/sense-line.ts';

/** Two contexts of a word that has no bundled model. */
const CONTEXTS: Readonly<Record<string, readonly (readonly [string, string, string])[]>> = {
  hu: [
    ['A macska elkapta az ', 'egeret', ' a pincében'],
    ['Kattints az ', 'egérrel', ' az ikonra'],
  ],
  en: [
    ['The cat caught a ', 'hamster', ' in the cellar'],
    ['Click with the ', 'hamster', ' on the icon'],
  ],
};
const LEMMAS: Readonly<Record<string, string>> = { hu: 'egér', en: 'hamster' };

export const OWN_SENSE = 'own_';

/** A different line for each number. */
export function numberedLine(lang: string, number: number): SenseLine & { sense: string } {
  const [left, keyword, right] = CONTEXTS[lang][number % 2];
  return {
    lemma: LEMMAS[lang],
    pos: 'NOUN',
    sense: OWN_SENSE + (number % 2),
    left,
    keyword,
    right: `${right} (${number}).`,
  };
}

export const numberedLines = (lang: string, count: number): (SenseLine & { sense: string })[] =>
  Array.from({ length: count }, (_, number) => numberedLine(lang, number));

export const textOf = ({ left, keyword, right }: SenseLine): string => left + keyword + right;
