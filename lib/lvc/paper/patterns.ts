import { Pos } from '../../document/tag.ts';
import type { Token } from '../../document/token.ts';
import type { LvcRules } from '../../languages/lvc-rules.ts';
import { isVerb, posAt, relationOf } from './words.ts';

/** A verb and a noun that may be an LVC. */
export interface Candidate {
  readonly verb: number;
  readonly noun: number;
  /** The positions to mark, ascending. */
  readonly span: readonly number[];
}

const MAX_MODIFIERS = 4;
const MAX_AUXILIARIES = 2;

function isModifier({ tag }: Token): boolean {
  if (tag.pos === Pos.PRON) return tag.feats.includes('Poss=Yes');
  return tag.pos === Pos.DET || tag.pos === Pos.ADJ || tag.pos === Pos.ADV || tag.pos === Pos.NUM;
}

/** `VERB ADP? modifier* NOUN+`, where the last noun is the head. With case marking, `VERB modifier* NOUN`. */
function matchAfter(tokens: readonly Token[], verb: number, byCase: boolean): Candidate | undefined {
  const hasPreposition = !byCase && posAt(tokens, verb + 1) === Pos.ADP;
  let noun = verb + (hasPreposition ? 2 : 1);
  const end = Math.min(tokens.length, noun + MAX_MODIFIERS);
  while (noun < end && isModifier(tokens[noun])) noun++;
  if (posAt(tokens, noun) !== Pos.NOUN) return undefined;
  while (!byCase && posAt(tokens, noun + 1) === Pos.NOUN) noun++;
  return { verb, noun, span: hasPreposition ? [verb, verb + 1, noun] : [verb, noun] };
}

/** `NOUN (AUX|ADV)* VERB`. Without case marking only a participle has its object before it. */
function matchBefore(tokens: readonly Token[], verb: number, byCase: boolean): Candidate | undefined {
  if (!byCase && !(tokens[verb].tag.verbForm === 'Part' && tokens[verb].tag.feats.includes('Past'))) return undefined;
  let noun = verb - 1;
  while (verb - noun <= MAX_AUXILIARIES && (posAt(tokens, noun) === Pos.AUX || posAt(tokens, noun) === Pos.ADV)) noun--;
  return posAt(tokens, noun) === Pos.NOUN ? { verb, noun, span: [noun, verb] } : undefined;
}

/** The matches of the part-of-speech patterns, which the other rules filter. */
export function matchPatterns(tokens: readonly Token[], { marking }: LvcRules): Candidate[] {
  const byCase = marking === 'case';
  return tokens
    .flatMap((token, verb) =>
      isVerb(token) ? [matchBefore(tokens, verb, byCase), matchAfter(tokens, verb, byCase)] : [],
    )
    .filter((candidate) => candidate !== undefined);
}

/** The paper's baseline: every verb with its direct object. */
export function verbObjectSpans(tokens: readonly Token[]): number[][] {
  return tokens.flatMap((token, noun) => {
    const { head } = token;
    if (typeof head !== 'number' || token.tag.pos !== Pos.NOUN) return [];
    return relationOf(token) === 'obj' && isVerb(tokens[head]) ? [[Math.min(head, noun), Math.max(head, noun)]] : [];
  });
}
