import type { Sentence } from '../../lib/document/sentence.ts';
import type { Language } from '../../lib/languages/language.ts';
import { CandidateFinder } from '../../lib/lvc/classifier/candidates.ts';
import { isClose } from '../../lib/lvc/classifier/examples.ts';
import { slotKey } from '../../lib/lvc/classifier/experience.ts';
import { NounFact, TypeFact } from '../../lib/lvc/classifier/knowledge.ts';
import { indexVerbs } from '../../lib/lvc/classifier/verbs.ts';

export interface Association {
  /** Packed facts, by a type's key and by a noun's hash. */
  readonly types: Map<number, number>;
  readonly nouns: Map<number, number>;
  /** The hash of every lexeme of the text. */
  readonly lexemes: Set<number>;
}

const MAX_TYPES = 14_000;
const MIN_NOUN_COUNT = 12;

const step = (value: number): number => Math.max(0, Math.min(31, Math.round(value)));

function increase(counts: Map<number, number>, key: number): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}

/** How strongly the verbs and their nouns attract each other in analysed text that has no labels. */
export async function measureAssociation(
  text: AsyncIterable<Sentence> | Iterable<Sentence>,
  verbs: readonly string[],
  lightVerbs: readonly string[],
  language: Language,
): Promise<Association> {
  const finder = new CandidateFinder(verbs, indexVerbs(verbs, language.lvc), language);
  const lexemes = new Map<number, number>();
  const slots = new Map<number, number>();
  const withLightVerb = new Map<number, number>();
  const pairs = new Map<number, { slot: number; noun: number; count: number }>();
  let words = 0;
  for await (const { tokens } of text) {
    words += tokens.length;
    for (const { lexemeHash } of tokens) increase(lexemes, lexemeHash);
    for (const { key, verbId, verbHash, markerHash, noun: at, marker } of finder.find(tokens).filter(isClose)) {
      if (marker === 'Nom') continue;
      const pair = pairs.get(key) ?? { slot: slotKey(verbHash, markerHash), noun: tokens[at].lexemeHash, count: 0 };
      pairs.set(key, pair);
      pair.count++;
      increase(slots, pair.slot);
      if (lightVerbs.includes(verbs[verbId])) increase(withLightVerb, pair.noun);
    }
  }

  const scored = [...pairs].map(([key, { slot, noun, count }]) => {
    const share = count / ((lexemes.get(noun) as number) + 5);
    return { key, count, share, information: Math.log2((share * words) / (slots.get(slot) as number)) };
  });
  const strongest = scored
    .filter(({ count }) => count > 1)
    .sort((a, b) => Math.sqrt(b.count) * b.information - Math.sqrt(a.count) * a.information)
    .slice(0, MAX_TYPES);
  const types = strongest.map(({ key, count, share, information }): [number, number] => [
    key,
    (step(Math.log2(count)) << TypeFact.FREQUENCY) |
      (step(16 * Math.sqrt(share)) << TypeFact.SHARE_OF_NOUN) |
      (step(information) << TypeFact.ASSOCIATION),
  ]);
  const nouns = [...withLightVerb]
    .filter(([noun, count]) => count > 1 && (lexemes.get(noun) as number) >= MIN_NOUN_COUNT)
    .map(([noun, count]): [number, number] => [
      noun,
      step(16 * Math.sqrt(count / ((lexemes.get(noun) as number) + 5))) << NounFact.LIGHT_SHARE,
    ]);
  return { types: new Map(types), nouns: new Map(nouns), lexemes: new Set(lexemes.keys()) };
}
