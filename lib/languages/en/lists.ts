// biome-ignore format: a word list
export const lightVerbs: readonly string[] = [
  'do', 'make', 'take', 'give', 'have', 'hold', 'get', 'pay', 'put', 'play', 'commit', 'bring',
];

export const suffixes: readonly string[] = ['ion', 'ment', 'ance', 'ence', 'ing', 'al', 'sis', 'ure'];

export const articles: readonly string[] = ['a', 'an', 'the', "one's"];
