/** A line from a text whose keyword is in square brackets. */
export function lineOf(lemma: string, sense: string, text: string, pos?: string) {
  const [left, keyword, right] = text.split(/[[\]]/);
  return { lemma, pos, sense, left, keyword, right };
}

export const ANIMAL = 'A macska megfogta az egeret a kamrában.';
export const DEVICE = 'Kattints az egérrel a képernyő sarkára.';

export const MOUSE_LINES = [
  lineOf('egér', 'állat', 'A macska megette az [egeret] a pincében.'),
  lineOf('egér', 'állat', 'A kamrában egy [egér] rágta a sajtot.'),
  lineOf('egér', 'állat', 'A bagoly és a macska [egeret] fogott a mezőn.'),
  lineOf('egér', 'eszköz', 'Kattints az [egérrel] az ikonra.'),
  lineOf('egér', 'eszköz', 'A számítógéphez billentyűzet és [egér] is jár.'),
  lineOf('egér', 'eszköz', 'Húzd az ablakot az [egérrel] a képernyő szélére.'),
];

export const MOUSE_TABLE = [
  'lemma\tsense\tleft\tkeyword\tright\n',
  ...MOUSE_LINES.map(
    ({ lemma, sense, left, keyword, right }) => `${[lemma, sense, left, keyword, right].join('\t')}\n`,
  ),
].join('');
