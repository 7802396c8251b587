// biome-ignore format: a word list
export const lightVerbs: readonly string[] = [
  'ad', 'vesz', 'hoz', 'tesz', 'köt', 'kap', 'tart', 'nyújt', 'végez', 'folytat', 'kerül', 'lép', 'jut', 'helyez',
  'okoz', 'játszik', 'gyakorol',
];

export const suffixes: readonly string[] = ['ás', 'és', 'at', 'et', 'alom', 'elem', 'tal', 'tel', 'mány', 'mény'];

export const articles: readonly string[] = ['a', 'az', 'egy'];
