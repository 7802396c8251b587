import { type TokenisingRules, wordList } from '../tokenising-rules.ts';

export const tokenising: TokenisingRules = {
  shapes: [
    /[-‐‑][eE](?![\p{L}\p{M}\p{N}])/u,
    // The second half of a shortened compound, or a suffix after a quotation mark: `és -feldolgozás`, `„Ég”-ben`.
    /[-‐‑]\p{Ll}(?:[\p{L}\p{M}]|\u00ad|\u2060)*/u,
    /(?:[%‰§€$]|°[CF]?)[-‐‑][\p{L}\p{M}]+/u,
    /[-‐‑](?:[BR][AE]|B[AE]N|N[AE]K|V[AE]L|[BRT][ÓŐ]L|N[ÁÉ]L|H[OEÖ]Z|[AEOÖ]?T)(?![\p{L}\p{M}])/u,
    // An item of a list, as statutes cite it.
    /\(?[a-f]\)/u,
    /°[CF](?!\p{L})/u,
    /[-−]\d+(?:,\d+)?(?:%?-[\p{L}\p{M}]+)?/u,
    /['’]\d\d(?:-[\p{L}\p{M}]+|(?![\d'’]))/u,
  ],
  joiners: [
    /[.%‰°+]?[-‐‑]/u,
    /(?<=\d\.?)–(?=\d)/u,
    /(?<=[\p{L}\p{M}])–(?=[\p{L}\d])/u,
    /(?<=\d)\/|\/(?=\d|(?:[hslHSL]|kg|KG|[mM][²³23]?)(?![\p{L}\p{M}]))/u,
    /(?<=\p{Lu}\p{M}?)\+(?=\p{Lu})/u,
  ],
  tails: [/\.?[-‐‑](?![-‐‑])/u, /(?<=\d)%/u],
  clitic: /(?<=\D)[-‐‑]e$/iu,
  fused: [],

  leadingAbbreviations: wordList(`
    dr prof ifj id özv szt mr mrs ms st sr pl kb ill ún un vö ld lsd cca ker vs gr br szerk
    megh ált kir kat ref ev róm gör lat ang ném ol nyug ny vez mb tc kr úm pld ua uo i.e i.sz kr.e kr.u
    febr feb márc ápr máj jún júl aug szept szep okt nov dec`),
  trailingAbbreviations: wordList(`
    stb kft rt zrt nyrt bt kht kkt ltd inc co corp jr mtsai évf bek sk krt hrsz fszt pu etc
    vsz ui ügyv szd ny.á é.n i.m u.i`),
  nameAbbreviations: wordList('ii iii iv bp cs dzs gy ly sz zs ty th ch ph korm eü vol'),
  doubtfulAbbreviations: wordList('jan max min old szül köt kiad oszt tv em tel ti ed ca fej vm db ford'),
  ordinal:
    /^(?:\d{1,4}(?:[-–./]{1,2}\d{1,4})*|(?:[IVXLC]+[-–])?(?=[IVXLC])M*C{0,3}(?:X[CL]|L?X{0,3})(?:I[XV]|V?I{0,3}))$/,
  yieldsDot: /\d\.$/,
  starters: wordList(`
    a az egy ez ezt ezek ezeket ezzel ezért ebben ebből ennek erre ekkor ezután azt azok akkor azután aztán azonban
    és de ám hogy ha mert mivel bár vagy sőt tehát így úgy itt ott most majd már még csak nem sem igen én te ő mi ti ők
    aki ami amikor ahol amint ahogy miután mikor hol ki mit miért milyen hogyan minden sok több van volt nincs
    később először végül ugyanakkor emellett pedig talán persze`),
  startsInLowerCase: false,
};
