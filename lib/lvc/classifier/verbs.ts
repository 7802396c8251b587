import type { Sentence } from '../../document/sentence.ts';
import { Pos } from '../../document/tag.ts';
import { hashLexeme, lexemeOf } from '../../document/token.ts';
import type { LvcRules } from '../../languages/lvc-rules.ts';
import { buildIndex, type HashIndex } from '../../learning/hash-index.ts';
import { SHAPES, Shape } from '../link.ts';

/** The known verbs and those of the labelled LVCs, each variant under its base. */
export function verbsOf(known: readonly string[], sentences: readonly Sentence[], rules: LvcRules): string[] {
  const labelled = sentences
    .flatMap(({ tokens, lvcs = [] }) => lvcs.flatMap((lvc) => lvc.tokens.map((at) => tokens[at])))
    .filter((token) => token.tag.pos === Pos.VERB)
    .map(lexemeOf);
  const verbs = [...known, ...labelled].map((verb) => verb.toLowerCase());
  return [...new Set(verbs.map((verb) => rules.verbVariants.get(verb) ?? verb))].sort();
}

/** A verb's own lexeme and those of its variants. */
export function lexemesOfVerb(verb: string, rules: LvcRules): string[] {
  return [verb, ...[...rules.verbVariants].filter(([, base]) => base === verb).map(([variant]) => variant)];
}

/** Leads from the hash of each lexeme that shows one of the verbs to that verb and its shape. */
export function indexVerbs(verbs: readonly string[], rules: LvcRules): HashIndex {
  const entries = new Map<number, number>();
  verbs.forEach((verb, verbId) => {
    for (const lexeme of lexemesOfVerb(verb, rules)) {
      const { active, passive, nominal } = rules.derivatives(lexeme);
      [active, passive, nominal].forEach((words, kind) => {
        for (const hash of words.map(hashLexeme)) {
          if (!entries.has(hash)) entries.set(hash, verbId * SHAPES + Shape.ACTIVE + kind);
        }
      });
      entries.set(hashLexeme(lexeme), verbId * SHAPES + Shape.VERB);
    }
  });
  return buildIndex(entries);
}
