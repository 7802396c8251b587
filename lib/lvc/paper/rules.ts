import type { Token } from '../../document/token.ts';
import type { LvcRules } from '../../languages/lvc-rules.ts';
import type { LvcLists } from '../lists.ts';
import type { RuleName } from './expression.ts';
import type { Candidate } from './patterns.ts';
import { baseVerb, lowerLexeme, relationOf, wordSet } from './words.ts';

const MIN_ROOT_LETTERS = 2;
const MIN_COMPOUND_HEAD_LETTERS = 6;
const MAX_COMPOUND_HEAD_LETTERS = 24;

/** The paper's five rules. */
export class PaperRules {
  readonly #rules: LvcRules;
  readonly #verbs: ReadonlySet<string>;
  readonly #suffixes: readonly string[];
  readonly #stems: ReadonlySet<string>;

  constructor(rules: LvcRules, lists: LvcLists) {
    this.#rules = rules;
    this.#verbs = wordSet(lists['light-verbs']);
    this.#suffixes = [...wordSet(lists.suffixes.map((suffix) => suffix.trim().replace(/^-/, '')))];
    this.#stems = wordSet(lists.stems);
  }

  isLightVerb(token: Token): boolean {
    const lexeme = lowerLexeme(token);
    return this.#verbs.has(lexeme) || this.#verbs.has(baseVerb(lexeme, this.#rules));
  }

  hasSuffix(token: Token): boolean {
    const lexeme = lowerLexeme(token);
    return this.#suffixes.some(
      (suffix) => lexeme.endsWith(suffix) && lexeme.length >= suffix.length + MIN_ROOT_LETTERS,
    );
  }

  /** A compound or a prefixed noun goes by its last part. */
  hasVerbalStem(token: Token): boolean {
    const lexeme = lowerLexeme(token);
    const first = Math.max(MIN_ROOT_LETTERS, lexeme.length - MAX_COMPOUND_HEAD_LETTERS);
    for (let start = first; start <= lexeme.length - MIN_COMPOUND_HEAD_LETTERS; start++) {
      if (this.#stems.has(lexeme.slice(start))) return true;
    }
    return this.#stems.has(lexeme);
  }

  accepts(rule: RuleName, tokens: readonly Token[], { verb, noun }: Candidate): boolean {
    switch (rule) {
      case 'pos':
        return true;
      case 'suffix':
        return this.hasSuffix(tokens[noun]);
      case 'verb':
        return this.isLightVerb(tokens[verb]);
      case 'stem':
        return this.hasVerbalStem(tokens[noun]);
      case 'syntax':
        return isComplement(tokens[noun], verb);
    }
  }
}

/** The noun is the verb's object or oblique, or the subject of its passive. */
export function isComplement(noun: Token, verb: number): boolean {
  if (noun.head !== verb) return false;
  const relation = relationOf(noun);
  return relation === 'obj' || relation === 'obl' || relation === 'iobj' || noun.deprel === 'nsubj:pass';
}
