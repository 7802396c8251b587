import type { LvcRules } from '../lvc-rules.ts';
import { derivatives, inflectNoun } from './inflection.ts';

// biome-ignore format: a table
const PERFECTIVES: Readonly<Record<string, readonly string[]>> = {
  meg: [
    'ad', 'hoz', 'tesz', 'köt', 'kap', 'tart', 'szerez', 'indít', 'teremt', 'csinál', 'szab', 'alkot', 'mond', 'vív',
    'szervez', 'rendez', 'ejt',
  ],
  el: ['végez', 'szenved', 'nyer', 'vállal', 'játszik', 'mond', 'indít'],
  le: ['folytat', 'arat'],
};

export const lvc: LvcRules = {
  marking: 'case',
  objectMarker: 'Acc',
  verbVariants: new Map([
    ...Object.entries(PERFECTIVES).flatMap(([preverb, verbs]) => verbs.map((verb) => [preverb + verb, verb] as const)),
    ...['tesz', 'vesz', 'ad', 'mutat'].map((verb) => [`föl${verb}`, `fel${verb}`] as const),
  ]),
  idioms: new Map([['kerül', ['sor']]]),
  reach: 14,
  eventSuffixes: ['ás', 'és', 'ság', 'ség', 'at', 'et', 'alom', 'elem', 'tel', 'ció'],
  quantityNouns: [],
  derivatives,
  compounds({ active, nominal }, noun, marker) {
    const heads = [...active, ...nominal];
    // An object mostly loses its ending (`döntéshozatal`), but not always (`résztvevő`).
    const firsts = marker === 'Acc' ? [noun, inflectNoun(noun, marker)] : [inflectNoun(noun, marker)];
    return firsts.flatMap((first) => heads.map((head) => first + head));
  },
  dictionaryForm: (verb, noun, marker) => `${inflectNoun(noun, marker)} ${verb}`,
};
