import fc from 'fast-check';

// biome-ignore format: a word list
const WORDS = [
  'A', 'jogi', 'kar', 'kar', 'fontos', 'döntést', 'hozott', 'a', 'vár', 'nyúl', 'levél', 'ég', 'orvos', 'egyetem',
  'kórus', 'énekel', 'Péter', 'hozta', 'meg', 'dr.', 'stb.', '1848.', '😀', '𝒜', ',', '.', '.', '!', '"', '(', ')', '–',
];
const word = fc.constantFrom(...WORDS);
const many = <T>(item: fc.Arbitrary<T>, minLength: number, maxLength: number) =>
  fc.array(item, { minLength, maxLength, size: 'max' });

const textWith = (gaps: string[], words = word) =>
  many(fc.tuple(words, fc.constantFrom(...gaps)), 600, 1500).map((pairs) => pairs.flat().join(''));
const spaces = Array(12).fill(' ');

export const texts = fc.oneof(
  textWith([...spaces, '', '\n', '\r\n', '\n\n', '\r', '\u2029']).map((text) => `\ufeff${text}`),
  textWith([...spaces, '', '\n']),
  textWith([...spaces, '']),
  textWith([' '], fc.constantFrom('kar', 'vár', 'jogi', 'orvos', 'kórus')),
  textWith(['', '', '', ' '], fc.oneof({ weight: 50, arbitrary: word }, fc.constant('x'.repeat(700)))),
);

const sentences = many(fc.tuple(many(word, 1, 25), fc.nat(29)), 50, 100);
const file = (lines: fc.Arbitrary<string[]>) =>
  fc
    .tuple(lines, fc.constantFrom('\n', '\r\n', '\r'), fc.constantFrom('', '\ufeff'), fc.boolean())
    .map(([all, end, mark, trims]) => mark + (trims ? all.join(end).trimEnd() : all.join(end) + end));

const TEN = 'ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC';

function conlluLines(all: [string[], number][], cupt: boolean) {
  let isShort = false;
  return all.flatMap(([words, kind]) => {
    const row = (id: string, form: string) =>
      isShort
        ? `${form}\t${id}`
        : `${id}\t${form}\t_\t_\t_\t_\t_\t_\t_\t${form === '(' ? 'SpaceAfter=No' : '_'}${cupt ? '\t*' : ''}`;
    const lines = kind === 0 ? ['# newdoc'] : kind === 1 ? ['# alone', '', ''] : [];
    if (kind === 2 && words.length > 1) lines.push(row('1-2', 'both'));
    lines.push(...words.map((form, at) => row(`${at + 1}`, form)));
    if (kind !== 3) return [...lines, '', ...(kind === 4 ? ['# after'] : [])];
    isShort = !isShort;
    return [...lines, `# global.columns = ${isShort ? 'FORM ID' : cupt ? `${TEN} PARSEME:MWE` : TEN}`];
  });
}

const verticalLines = ([words, kind]: [string[], number]) => {
  const rows = words.flatMap((form) => [...(form === ',' ? ['<g/>'] : []), `${form}\tx`]);
  if (kind === 0) return ['</doc>', '<doc id="a">', '<p>', ...rows, '</p>'];
  return kind < 10 ? rows : kind < 13 ? [...rows, ''] : ['<s>', ...rows, '</s>'];
};

const emtsvLines = ([words, kind]: [string[], number]) => [
  ...(kind === 0 ? ['# newdoc'] : kind === 1 ? ['form\twsafter'] : []),
  ...words.map((form) => `${form}\t${form === '(' ? '""' : '" "'}`),
  '',
];

export const tokenised = {
  conllu: file(sentences.map((all) => conlluLines(all, false))),
  cupt: file(sentences.map((all) => conlluLines(all, true))),
  vertical: file(sentences.map((all) => ['<doc>', ...all.flatMap(verticalLines), '</doc>'])),
  emtsv: file(sentences.map((all) => ['form\twsafter', ...all.flatMap(emtsvLines)])),
};
