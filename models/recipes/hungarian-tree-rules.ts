import { Pos } from '../../lib/document/tag.ts';
import type { Token } from '../../lib/document/token.ts';
import { isFiniteVerb } from '../../lib/grammar/clauses.ts';

const OBJECT_OR_OBLIQUE = /^(?!Nom$|Gen$|Dat$)./;
const CLAUSE_RELATIONS = ['conj', 'advcl', 'acl', 'ccomp', 'csubj', 'parataxis', 'appos'];

const isNominal = ({ tag }: Token): boolean => tag.pos === Pos.NOUN || tag.pos === Pos.PROPN || tag.pos === Pos.PRON;
const isBoundary = ({ tag, text }: Token): boolean => tag.pos === Pos.SCONJ || /^[,;:.!?()–-]$/.test(text);
const isVerbal = ({ tag }: Token): boolean => tag.pos === Pos.VERB || tag.verbForm !== '';

/** The positions of the stretch between clause boundaries that holds this one. */
function stretchOf(tokens: readonly Token[], at: number): number[] {
  const start = tokens.findLastIndex((token, other) => other < at && isBoundary(token));
  const end = tokens.findIndex((token, other) => other > at && isBoundary(token));
  return [...tokens.keys()].slice(start + 1, end < 0 ? undefined : end);
}

/** The relations' subtypes differ between the two sources, so only the preverb's and the name's are kept. */
function baseRelation(token: Token, head: Token): string | undefined {
  if (token.deprel === 'compound:preverb' || token.deprel === 'flat:name') return token.deprel;
  if (token.deprel === 'nmod:obl') return isNominal(head) ? 'nmod' : 'obl';
  const base = token.deprel?.split(':')[0];
  return base === 'amod' && token.tag.pos === Pos.NUM ? 'nummod' : base;
}

/** A case ending ties a noun to a verb in its own stretch; where that has just one, nothing else can govern it. */
function mendArguments(tokens: readonly Token[]): void {
  tokens.forEach((token, at) => {
    const hasPostposition = tokens[at + 1]?.tag.pos === Pos.ADP;
    if (!isNominal(token) || !(hasPostposition || OBJECT_OR_OBLIQUE.test(token.tag.case))) return;
    if (['conj', 'flat:name', 'det', 'appos'].includes(token.deprel ?? '') || token.head === null) return;
    const stretch = stretchOf(tokens, at);
    const verbs = stretch.filter((other) => isVerbal(tokens[other]));
    if (verbs.length !== 1 || !isFiniteVerb(tokens[verbs[0]]) || tokens[verbs[0]].head === at) return;
    const head = tokens[token.head ?? -1];
    if (head?.tag.pos === Pos.ADJ && stretch.includes(token.head as number) && token.tag.case !== 'Acc') return;
    [token.head, token.deprel] = [verbs[0], token.tag.case === 'Acc' ? 'obj' : 'obl'];
  });
}

/** A possessor needs a possessed noun. Without one, a nominative is the subject if its verb has none, else unknown. */
function mendPossessors(tokens: readonly Token[]): void {
  tokens.forEach((token, at) => {
    const head = tokens[token.head ?? -1];
    if (token.tag.pos !== Pos.NOUN || token.tag.case !== 'Nom' || token.deprel !== 'nmod') return;
    if (!head || head.tag.possessed || head.tag.pos !== Pos.NOUN) return;
    const verb = stretchOf(tokens, at).find((other) => isFiniteVerb(tokens[other]));
    const isFree = verb !== undefined && !tokens.some((other) => other.head === verb && other.deprel === 'nsubj');
    [token.head, token.deprel] = isFree ? [verb, 'nsubj'] : [undefined, undefined];
  });
}

/** The last mark hangs on the root, and a comma on the clause or conjunct that it opens. */
function mendPunctuation(tokens: readonly Token[]): void {
  const root = tokens.findIndex(({ head }) => head === null);
  tokens.forEach((token, at) => {
    if (token.tag.pos !== Pos.PUNCT || at === root) return;
    if (at === tokens.length - 1 && root >= 0) [token.head, token.deprel] = [root, 'punct'];
    if (token.text !== ',' || at === tokens.length - 1) return;
    let top = at + 1;
    for (let steps = 0; steps < tokens.length && (tokens[top].head ?? -1) > at; steps++)
      top = tokens[top].head as number;
    const opensClause = CLAUSE_RELATIONS.includes(tokens[top].deprel ?? '');
    [token.head, token.deprel] = opensClause ? [top, 'punct'] : [undefined, undefined];
  });
}

/** Corrects a tree by what case endings and clause boundaries tell. */
export function mendTree(tokens: readonly Token[]): void {
  for (const token of tokens)
    if (typeof token.head === 'number') token.deprel = baseRelation(token, tokens[token.head]);
  mendArguments(tokens);
  mendPossessors(tokens);
  mendPunctuation(tokens);
}
