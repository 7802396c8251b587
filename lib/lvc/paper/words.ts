import { Pos } from '../../document/tag.ts';
import { lexemeOf, type Token } from '../../document/token.ts';
import type { LvcRules } from '../../languages/lvc-rules.ts';

export const normalise = (entry: string): string => entry.normalize('NFC').trim().toLowerCase();

export const wordSet = (list: readonly string[]): ReadonlySet<string> => new Set(list.map(normalise).filter(Boolean));

export const lowerLexeme = (token: Token): string => lexemeOf(token).toLowerCase();

export const baseVerb = (lexeme: string, rules: LvcRules): string => rules.verbVariants.get(lexeme) ?? lexeme;

export const posAt = (tokens: readonly Token[], at: number): number =>
  at >= 0 && at < tokens.length ? tokens[at].tag.pos : 0;

export const isVerb = ({ tag }: Token): boolean => tag.pos === Pos.VERB;

/** The UD relation without its subtype. */
export const relationOf = ({ deprel = '' }: Token): string => deprel.split(':')[0];

export const ascending = (positions: readonly number[]): number[] => positions.toSorted((a, b) => a - b);

/** Leads from the participles and action nouns of the verbs, and of their variants, to the verbs. */
export function indexDerivatives(verbs: ReadonlySet<string>, rules: LvcRules): ReadonlyMap<string, string> {
  const variants = [...rules.verbVariants].filter(([, base]) => verbs.has(base)).map(([variant]) => variant);
  const index = new Map<string, string>();
  for (const verb of [...verbs, ...variants]) {
    const { active, passive, nominal } = rules.derivatives(verb);
    for (const word of [...active, ...passive, ...nominal]) index.set(word, baseVerb(verb, rules));
  }
  return index;
}
