import type { GrammarRules } from '../grammar-rules.ts';

export const grammar: GrammarRules = {
  // Latin-1 has no ő or ű, so older text has õ and û. Portuguese -ões is left alone.
  spellingFixes: [
    [/õ(?!es$)/g, 'ő'],
    [/Õ(?!ES$)/g, 'Ő'],
    [/û/g, 'ű'],
    [/Û/g, 'Ű'],
  ],
  stemChanges: [
    // dolg-ok, érm-ek, tükr-ök, ajk-ak
    ...['o', 'e', 'ö', 'a'].map((vowel) => [/(?<=[^aáeéiíoóöőuúüű])(ny|ly|[gkmlnr])$/, `${vowel}$1`] as const),
    // madar-ak, nev-ek, hid-ak, ut-ak, tüz-ek
    ...['aá', 'eé', 'ií', 'uú', 'üű'].map(
      ([short, long]) => [new RegExp(`${short}([dlrtvzk])$`), `${long}$1`] as const,
    ),
    // lov-ak, tav-ak, köv-ek, füv-ek, darv-ak, tetv-ek
    [/[ao]v$/, 'ó'],
    [/öv$/, 'ő'],
    [/üv$/, 'ű'],
    [/v$/, 'u'],
    [/v$/, 'ű'],
    // tol-lal, pas-szal
    [/(s(?=z$)|c(?=s$)|[gnt](?=y$)|[bdfgjklmnprstz]$)/, '$1$1'],
    // almá-t, mesé-k
    [/á$/, 'a'],
    [/é$/, 'e'],
  ],
  inflectionalPrefixes: ['legesleg', 'leg'],
};
