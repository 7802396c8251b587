import { type TokenisingRules, wordList } from '../tokenising-rules.ts';

const BOUND_PREFIXES: string[] = wordList(`
  e non pre mid re anti post co pro multi over ex semi sub neo cross un vice micro macro intra inter counter
  socio psycho pseudo ultra bi tri de mis`);

function inAnyCase(word: string): string {
  return [...word].map((letter) => `[${letter}${letter.toUpperCase()}]`).join('');
}

export const tokenising: TokenisingRules = {
  shapes: [
    /['’`´](?:[sSmMdD]|ll|LL|ve|VE|re|RE|em|\d\ds?)(?![\p{L}\p{M}\p{N}'’])/u,
    // Telephone numbers, postcodes and dates.
    /(?:(?:1-)?\d{3}-\d{3}-\d{4}|\d-\d{4}|\d{3}-\d{4}|\d-\d{4}|\d{5}-\d{4}|\d{4}-\d\d-\d\d|\d\d?-\d\d?-\d{2,4})(?!\d)/u,
    // A quantity, without the unit that it is written against.
    /\d+(?:[.,:]\d+)*(?=(?:[ap]\.?m|[AP]\.?M|[kKmM]|[kcm]m|[km]?g|[MG]B|[mg]b|bn|lbs?|oz|ft|mph|mins?|hrs?|yrs?|(?:day|week|month|year|hour)s?)(?![\p{L}\p{N}]))/u,
    /(?:[bB]\/[cC]|[wW]\/[oO]|[nN]\/[aA]|[cC]\/[oO]|[aA]\/[cC]|[wW]\/)(?!\p{L})/u,
  ],
  joiners: [new RegExp(`(?<=^(?:${BOUND_PREFIXES.map(inAnyCase).join('|')}))[-‐‑]`, 'u'), /(?<=\d)\/(?=\d)/u],
  tails: [],
  clitic: /(?<=.)(?:n['’`´]t|(?<!^\d+)['’`´](?:s|m|d|ll|ve|re))+$/iu,
  fused: wordList(`
    can|not gon|na wan|na got|ta out|ta lem|me gim|me do|nt does|nt did|nt ca|nt wo|nt is|nt are|nt was|nt were|nt
    has|nt have|nt had|nt could|nt would|nt should|nt ai|nt i|m i|ve that|s what|s there|s you|re they|re you|ve a|lot`),

  leadingAbbreviations: wordList(`
    mr mrs ms dr drs prof messrs Rev Gen Gov Sen Rep Reps Lt Col Capt Sgt Maj Adm Hon Pres Mt
    vs v e.g i.e eg ie cf viz approx esp attn a.k.a p.s ps pp vol ext`),
  trailingAbbreviations: wordList('etc yrs mins hrs lb lbs oz al'),
  nameAbbreviations: wordList(`
    st ft jr sr inc corp co ltd bros dept ave blvd rd ph.d Calif Fla Va pvt
    feb apr jun jul aug sep sept oct nov dec Mon tue tues thu thur thurs fri`),
  doubtfulAbbreviations: wordList('no nos sec tel art ch fig jan mar wed sat sun'),
  ordinal: undefined,
  yieldsDot: /\.$/,
  starters: wordList(`
    a an the this that these those there here i you he she it we they my your his her its our their
    and but or so yet if when while as although though because however also then now in on at for with from after before
    what who why how where which is are was were do does did can could would should please let thanks thank
    no not yes all some many most one`),
  startsInLowerCase: true,
};
