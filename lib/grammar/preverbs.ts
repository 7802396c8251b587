import type { Sentence } from '../document/sentence.ts';
import { Pos } from '../document/tag.ts';
import { setLexeme, type Token } from '../document/token.ts';
import type { ClauseRules } from '../languages/clause-rules.ts';
import type { Language } from '../languages/language.ts';
import { isFiniteVerb, nextBreak } from './clauses.ts';

const NOWHERE = -1;

const lemmaOf = (token: Token): string => token.lemma ?? token.text;
const isVerbal = ({ tag }: Token): boolean => tag.pos === Pos.VERB || tag.pos === Pos.AUX || tag.verbForm === 'Conv';
const isParticiple = ({ tag }: Token): boolean => tag.pos === Pos.ADJ || tag.verbForm.startsWith('Part');

/** The verb that an auxiliary governs: `meg kell hozni`, `meg van írva`, `el kell, hogy menjen`. */
function governedVerb(tokens: readonly Token[], auxiliary: number, rules: ClauseRules): number {
  const end = nextBreak(tokens, auxiliary, 1, rules);
  let found = NOWHERE;
  for (let at = auxiliary + 1; at < end; at++) {
    const token = tokens[at];
    if (token.tag.verbForm === 'Inf' || token.tag.feats.includes('Mood=Imp')) {
      found = at;
      if (!rules.auxiliaries.includes(lemmaOf(token))) break;
    } else if (token.tag.verbForm === 'Conv' && found === NOWHERE) found = at;
  }
  if (found !== NOWHERE) return found;
  const opener = tokens[end]?.tag.pos === Pos.PUNCT ? end + 1 : end;
  if (opener >= tokens.length || !rules.complementisers.includes(tokens[opener].text)) return NOWHERE;
  const clauseEnd = nextBreak(tokens, opener, 1, rules);
  for (let at = opener + 1; at < clauseEnd; at++) if (tokens[at].tag.feats.includes('Mood=Imp')) return at;
  return NOWHERE;
}

/** The positions of the words that a preverb may belong to, likeliest first. */
function candidates(tokens: readonly Token[], preverb: number, rules: ClauseRules): number[] {
  const start = nextBreak(tokens, preverb, -1, rules);
  const end = nextBreak(tokens, preverb, 1, rules);
  const before: number[] = [];
  for (let at = preverb - 1; at > start; at--) if (isVerbal(tokens[at])) before.push(at);

  let next = preverb + 1;
  while (next < end && rules.particles.includes(tokens[next].text.toLowerCase())) next++;
  const after: number[] = [];
  for (let at = next; at < end; at++) {
    if (!isVerbal(tokens[at])) continue;
    const governed = rules.auxiliaries.includes(lemmaOf(tokens[at])) ? governedVerb(tokens, at, rules) : NOWHERE;
    if (governed !== NOWHERE) after.push(governed);
    after.push(at);
  }
  if (next < end && next > preverb + 1 && isParticiple(tokens[next]) && before[0] !== preverb - 1) return [next];
  if (before.length === 0 && after.length === 0) {
    if (preverb > 0 && isParticiple(tokens[preverb - 1])) return [preverb - 1];
    return next < end && tokens[next].tag.verbForm !== '' ? [next] : [];
  }
  const leansForward = next < end && isFiniteVerb(tokens[next]) && before[0] !== preverb - 1;
  return leansForward ? [...after, ...before] : [...before, ...after];
}

function chooseVerb(
  tokens: readonly Token[],
  preverb: number,
  prefix: string,
  rules: ClauseRules,
  isVerb: (lemma: string) => boolean,
): Token | undefined {
  const { head } = tokens[preverb];
  if (head === null) return undefined;
  const given = head === undefined ? undefined : tokens[head];
  if (given && !rules.auxiliaries.includes(lemmaOf(given))) {
    return isVerbal(given) || isParticiple(given) ? given : undefined;
  }
  // Some treebanks hang a climbed preverb on the auxiliary, so such a head is not taken on trust.
  const verbs = candidates(tokens, preverb, rules).map((at) => tokens[at]);
  const likeliest = verbs[0] ?? given;
  if (!likeliest) return undefined;
  // The dictionary lacks many real verbs, so it overrules only a choice that is in doubt.
  const inDoubt = likeliest !== tokens[preverb - 1] || rules.auxiliaries.includes(lemmaOf(likeliest));
  const rivals = verbs.filter((verb) => verb === likeliest || !rules.auxiliaries.includes(lemmaOf(verb)));
  return (inDoubt && rivals.find((verb) => isVerb(prefix + lemmaOf(verb)))) || likeliest;
}

/** Gives each verb with a detached preverb its joined lexeme, unless it has a lexeme already. */
export function joinPreverbs(sentence: Sentence, language: Language, isVerb: (lemma: string) => boolean): void {
  const { tokens } = sentence;
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at];
    // A hyphen marks a preverb whose verb is left out: `ki- és bejár`.
    if (!token.tag.preverb || token.text.endsWith('-')) continue;
    const prefix = token.form.toLowerCase();
    const verb = chooseVerb(tokens, at, prefix, language.clauses, isVerb);
    if (!verb || verb.lexeme !== undefined) continue;
    const lemma = lemmaOf(verb).toLowerCase();
    const joinedByInput = lemma.startsWith(prefix) && verb.lemmaGiven && !verb.text.toLowerCase().startsWith(prefix);
    if (!joinedByInput) setLexeme(verb, prefix + lemma);
  }
}
