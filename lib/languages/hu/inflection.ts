import type { Derivatives } from '../lvc-rules.ts';

type Harmony = 0 | 1 | 2;
const BACK = 0;
const FRONT = 1;
const ROUNDED = 2;

const BACK_DESPITE_VOWELS = /(cél|díj|híd|kín|sír|szíj|nyíl|derék|héj)$/;
const FRONT_DESPITE_VOWELS = /(és|ség|ény|tér|lét|szék|film|cím|hír|kép|érték)$/;

function harmonyOf(word: string): Harmony {
  if (BACK_DESPITE_VOWELS.test(word)) return BACK;
  if (FRONT_DESPITE_VOWELS.test(word)) return FRONT;
  const last = word.match(/[aáoóuúeöőüű](?=[^aáoóuúeöőüű]*$)/)?.[0] ?? 'e';
  if ('aáoóuú'.includes(last)) return BACK;
  return /[öőüű][^eéií]*$/.test(word) ? ROUNDED : FRONT;
}

// biome-ignore format: a table
const CASE_ENDINGS: Readonly<Record<string, readonly string[]>> = {
  Dat: ['nak', 'nek'], Ill: ['ba', 'be'], Ine: ['ban', 'ben'], Ela: ['ból', 'ből'], Sbl: ['ra', 're'],
  Sub: ['ra', 're'], Del: ['ról', 'ről'], All: ['hoz', 'hez', 'höz'], Ade: ['nál', 'nél'], Abl: ['tól', 'től'],
  Ter: ['ig', 'ig'], Cau: ['ért', 'ért'], Ess: ['ul', 'ül'], Sup: ['on', 'en', 'ön'], Ins: ['al', 'el'], Tra: ['á', 'é'],
};

/** Accusatives that the spelling of the lemma does not foretell. They also hold at the end of a compound. */
// biome-ignore format: a table
const ACCUSATIVES: readonly (readonly [string, string])[] = Object.entries({
  elég: 'eleget', díj: 'díjat', dolog: 'dolgot', út: 'utat', vád: 'vádat', ügy: 'ügyet', név: 'nevet', tűz: 'tüzet', kéz: 'kezet',
  titok: 'titkot', álom: 'álmot', tárgy: 'tárgyat', vágy: 'vágyat', levél: 'levelet', tér: 'teret', hely: 'helyet',
  teher: 'terhet', jel: 'jelet', nyár: 'nyarat', ház: 'házat', könyv: 'könyvet', érv: 'érvet', vétek: 'vétket',
  haszon: 'hasznot', igaz: 'igazat', mű: 'művet', láz: 'lázat', had: 'hadat', fej: 'fejet', víz: 'vizet',
  érem: 'érmet', átok: 'átkot', méreg: 'mérget', fél: 'felet', szív: 'szívet', láb: 'lábat', föld: 'földet', vonal: 'vonalat',
  indíték: 'indítékot', gát: 'gátat', híd: 'hidat', öröm: 'örömet', gyökér: 'gyökeret', lélek: 'lelket', csönd: 'csöndet', hát: 'hátat',
});

const DROPS_VOWEL = /..(alom|elem)$/;

function accusative(noun: string, harmony: Harmony): string {
  const irregular = ACCUSATIVES.find(([lemma]) => noun.endsWith(lemma));
  if (irregular) return noun.slice(0, -irregular[0].length) + irregular[1];
  if (DROPS_VOWEL.test(noun)) return `${noun.slice(0, -2)}${harmony === BACK ? 'mat' : 'met'}`;
  if (/([aáeéiíoóöőuúüű](s|sz|z|zs|j|l|ly|n|ny|r|ssz)|nz|ns|ll)$/.test(noun)) return `${noun}t`;
  return noun + ['ot', 'et', 'öt'][harmony];
}

/** A noun's singular in a UD case, with no possessor. */
export function inflectNoun(noun: string, grammaticalCase: string): string {
  const harmony = harmonyOf(noun);
  const stem = noun.replace(/a$/, 'á').replace(/e$/, 'é');
  const endsInVowel = /[áéiíoóöőuúüű]$/.test(stem);
  if (grammaticalCase === 'Acc') return endsInVowel ? `${stem}t` : accusative(noun, harmony);
  const endings = CASE_ENDINGS[grammaticalCase];
  if (!endings) return noun;
  const ending = endings[harmony] ?? endings[FRONT];
  if (grammaticalCase === 'Sup' && endsInVowel) return `${stem}n`;
  if (grammaticalCase === 'Sup' && DROPS_VOWEL.test(stem)) return `${stem.slice(0, -2)}m${ending}`;
  if (grammaticalCase !== 'Ins' && grammaticalCase !== 'Tra') return stem + ending;
  if (endsInVowel) return `${stem}v${ending}`;
  const isLong = /(.)\1[syz]?$/.test(stem);
  return (isLong ? stem : stem.replace(/(cs|[glnt]y|sz|zs|.)$/, (sound) => sound[0] + sound)) + ending;
}

// biome-ignore format: a table
const IRREGULAR_VERBS: Readonly<Record<string, Derivatives>> = {
  tesz: { active: ['tevő', 'téve'], passive: ['tett', 'tehető', 'teendő'], nominal: ['tétel', 'tevés'] },
  vesz: { active: ['vevő', 'véve'], passive: ['vett', 'vehető', 'veendő'], nominal: ['vétel', 'vevés'] },
  visz: { active: ['vivő', 'vive'], passive: ['vitt', 'vihető', 'viendő'], nominal: ['vitel'] },
};

/** Overgenerates: every stem takes the endings of every vowel class. */
export function derivatives(verb: string): Derivatives {
  const irregular = IRREGULAR_VERBS[verb.slice(-4)];
  const base = irregular ? verb.slice(0, -4) : verb.replace(/ik$/, '');
  // `végez` has `végző` and `szerez` has `szerzett`.
  const stems = [...new Set([base, base.replace(/[eoö]([zlg])$/, '$1')])];
  const add = (endings: readonly string[]): string[] => stems.flatMap((stem) => endings.map((end) => stem + end));
  return {
    active: add(irregular?.active ?? ['ó', 'ő', 'va', 've']),
    passive: add(irregular?.passive ?? ['t', 'ott', 'ett', 'ött', 'ható', 'hető', 'andó', 'endő']),
    nominal: add(irregular?.nominal ?? (verb.endsWith('hoz') ? ['atal', 'ás'] : ['ás', 'és'])).flatMap((noun) => [
      noun,
      `${noun}i`,
    ]),
  };
}
