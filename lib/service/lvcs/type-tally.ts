import { LimitError } from '../../document/errors.ts';
import { hashText } from '../../document/hash.ts';
import type { Lvc, LvcCategory, Sentence } from '../../document/sentence.ts';
import { Pos } from '../../document/tag.ts';
import { lexemeOf, type Token } from '../../document/token.ts';
import { addLexemeCounts, countLexeme, countOfLexeme, createLexemeCounts, type LexemeCounts } from './lexeme-counts.ts';

export const MAX_TYPES: number = 200_000;
const CONTEXT_TOKENS = 20;
const MAX_LOG_DICE = 14;
const FUNCTION_WORDS: readonly number[] = [Pos.ADP, Pos.DET, Pos.PART, Pos.PRON, Pos.PUNCT];

export interface LvcType {
  /** The dictionary form. */
  readonly lemma: string;
  /** That of most of its uses. */
  readonly category: LvcCategory;
  readonly frequency: number;
  /** 14 if its words occur nowhere else, and one less for each halving of that share. */
  readonly logDice: number;
  /** Sentences with the LVC's words in square brackets. */
  readonly examples: readonly string[];
}

interface TypeCount {
  frequency: number;
  causatives: number;
  /** The hashes of the verbs and nouns that it was made of. A one-word compound stands for both, so it weighs two. */
  readonly lexemes: Map<number, number>;
  examples: string[];
}

/** Plain data that can cross threads. Tallies of the parts of a corpus merge, in any order, into that of the whole. */
export interface TypeTally {
  words: number;
  readonly maxExamples: number;
  readonly types: Map<string, TypeCount>;
  readonly lexemes: LexemeCounts;
}

export function createTally(maxExamples: number): TypeTally {
  return { words: 0, maxExamples, types: new Map(), lexemes: createLexemeCounts() };
}

function exampleOf(tokens: readonly Token[], { tokens: marked }: Lvc): string {
  const start = Math.max(0, marked[0] - CONTEXT_TOKENS);
  const end = Math.min(tokens.length, marked[marked.length - 1] + CONTEXT_TOKENS + 1);
  const words = tokens
    .slice(start, end)
    .map(({ text, spaceAfter }, i) => (marked.includes(start + i) ? `[${text}]` : text) + (spaceAfter ? ' ' : ''));
  return `${start > 0 ? '… ' : ''}${words.join('').trimEnd()}${end < tokens.length ? ' …' : ''}`;
}

function addType({ types, maxExamples }: TypeTally, lemma: string, more: TypeCount): void {
  let type = types.get(lemma);
  if (!type) {
    if (types.size >= MAX_TYPES) {
      throw new LimitError(`The corpus has more than ${MAX_TYPES} LVC types. Use a stricter method, or a part of it.`);
    }
    type = { frequency: 0, causatives: 0, lexemes: new Map(), examples: [] };
    // A copy, since a slice of the input would keep its whole chunk alive.
    types.set(structuredClone(lemma), type);
  }
  type.frequency += more.frequency;
  type.causatives += more.causatives;
  for (const [hash, weight] of more.lexemes) type.lexemes.set(hash, Math.max(weight, type.lexemes.get(hash) ?? 0));
  // The lowest hashes are a fair sample, and the same one however the corpus is cut.
  type.examples = [...new Set([...type.examples, ...more.examples])]
    .sort((a, b) => hashText(a) - hashText(b) || (a < b ? -1 : 1))
    .slice(0, maxExamples);
}

/** Counts a sentence that has been through the pipeline. */
export function addToTally(tally: TypeTally, { tokens, lvcs = [] }: Sentence): void {
  tally.words += tokens.length;
  for (const token of tokens) countLexeme(tally.lexemes, token.lexemeHash);
  for (const lvc of lvcs) {
    const words = lvc.tokens.map((at) => tokens[at]);
    const content = words.filter(({ tag }) => !tag.preverb && !FUNCTION_WORDS.includes(tag.pos));
    addType(tally, lvc.lemma ?? words.map(lexemeOf).join(' '), {
      frequency: 1,
      causatives: Number(lvc.category === 'LVC.cause'),
      lexemes: new Map(content.map(({ lexemeHash }) => [lexemeHash, content.length === 1 ? 2 : 1])),
      examples: tally.maxExamples > 0 ? [exampleOf(tokens, lvc)] : [],
    });
  }
}

export function mergeTally(tally: TypeTally, other: TypeTally): void {
  tally.words += other.words;
  addLexemeCounts(tally.lexemes, other.lexemes);
  for (const [lemma, type] of other.types) addType(tally, lemma, type);
}

/** The most frequent first. */
export function typesOf({ types, lexemes: counts }: TypeTally): LvcType[] {
  const list = Array.from(types, ([lemma, { frequency, causatives, lexemes, examples }]): LvcType => {
    const apart = [...lexemes].reduce((sum, [hash, weight]) => sum + weight * countOfLexeme(counts, hash), 0);
    const logDice = MAX_LOG_DICE + Math.log2(Math.min(1, (2 * frequency) / apart));
    const category = 2 * causatives > frequency ? 'LVC.cause' : 'LVC.full';
    return { lemma, category, frequency, logDice: Number(logDice.toFixed(2)), examples };
  });
  return list.sort((a, b) => b.frequency - a.frequency || b.logDice - a.logDice || (a.lemma < b.lemma ? -1 : 1));
}
