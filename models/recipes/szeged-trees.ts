import { Pos } from '../../lib/document/tag.ts';
import type { Token } from '../../lib/document/token.ts';

const RELATIONS: Readonly<Record<string, string>> = {
  DET: 'det',
  SUBJ: 'nsubj',
  OBJ: 'obj',
  PREVERB: 'compound:preverb',
  INF: 'xcomp',
  NEG: 'advmod',
  QUE: 'advmod',
  AUX: 'aux',
  POSS: 'nmod',
  NUM: 'compound',
  APPEND: 'parataxis',
  PRED: 'xcomp',
  PUNCT: 'punct',
  ROOT: 'root',
};

const childrenOf = (tokens: readonly Token[], head: number): number[] =>
  [...tokens.keys()].filter((at) => tokens[at].head === head);

/** The child takes its head's place, with that head's other children, and the head hangs on it. */
function promote(tokens: readonly Token[], child: number, relation: string): void {
  const head = tokens[child].head as number;
  for (const other of childrenOf(tokens, head)) tokens[other].head = child;
  [tokens[child].head, tokens[child].deprel] = [tokens[head].head, tokens[head].deprel];
  [tokens[head].head, tokens[head].deprel] = [child, relation];
}

/** In Szeged's scheme postpositions, conjunctions and the copula are heads, and a name's last word heads it. */
function promoteContentWords(tokens: readonly Token[]): void {
  for (const [at, token] of tokens.entries()) {
    const children = childrenOf(tokens, at).filter((child) => tokens[child].deprel !== 'PUNCT');
    const object = children.findLast((child) => child < at && tokens[child].deprel === 'ATT');
    const clause = children.find((child) => child > at && ['ATT', 'COORD'].includes(tokens[child].deprel ?? ''));
    const predicate = children.find((child) => tokens[child].deprel === 'PRED');
    if (token.tag.pos === Pos.ADP && object !== undefined) promote(tokens, object, 'case');
    else if (token.deprel === 'CONJ' && clause !== undefined) {
      token.deprel = tokens[clause].deprel;
      promote(tokens, clause, token.deprel === 'COORD' ? 'cc' : 'mark');
    } else if (predicate !== undefined && ['van', 'lesz'].includes(token.lemma ?? ''))
      promote(tokens, predicate, 'cop');
  }
  for (const [at, token] of tokens.entries()) {
    if (token.deprel !== 'NE') continue;
    let last = at;
    while (tokens[last].deprel === 'NE' && (tokens[last].head ?? -1) > last) last = tokens[last].head as number;
    if (last === at) continue;
    for (const part of tokens.slice(at, last)) if (part.deprel === 'NE') [part.head, part.deprel] = [last, 'flat:name'];
    promote(tokens, at, 'flat:name');
  }
}

function relationOf({ deprel = '', tag }: Token, head: Token, isBefore: boolean): string {
  const isNominal = tag.pos === Pos.NOUN || tag.pos === Pos.PROPN || tag.pos === Pos.PRON;
  if (deprel === deprel.toLowerCase() || RELATIONS[deprel]) return RELATIONS[deprel] ?? deprel;
  if (deprel === 'COORD') return 'conj';
  if (deprel === 'CONJ') return tag.pos === Pos.SCONJ ? 'mark' : 'cc';
  if (tag.pos === Pos.VERB) return head.tag.pos === Pos.VERB ? 'advcl' : 'acl';
  if (deprel !== 'ATT') return isNominal ? 'obl' : 'advmod';
  if (!isBefore) return head.tag.pos === Pos.VERB ? 'advcl' : 'appos';
  return isNominal ? 'nmod' : 'amod';
}

/** Turns a tree of the Szeged Dependency Treebank's scheme into one of UD's, as far as rules can. */
export function convertSzegedTree(tokens: readonly Token[]): void {
  promoteContentWords(tokens);
  for (const token of tokens) {
    // Conjuncts form a chain in Szeged's scheme, and all hang on the first in UD.
    const head = tokens[token.head ?? -1];
    if (token.deprel === 'COORD' && head?.deprel === 'COORD') token.head = head.head;
  }
  tokens.forEach((token, at) => {
    if (typeof token.head === 'number') token.deprel = relationOf(token, tokens[token.head], at < token.head);
    else if (token.tag.pos === Pos.PUNCT) token.head = undefined;
  });
}
