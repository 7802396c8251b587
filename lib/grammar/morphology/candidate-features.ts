import { EMPTY_HASH, extendHash, hashText, mix, mix3 } from '../../document/hash.ts';
import type { Choice } from '../../learning/choice.ts';
import { FIRST_FINE_CLASS } from '../tag-classes.ts';
import { type Candidates, Source } from './candidates.ts';
import { attestation, dictionaryClasses, frequencies, treebankClasses } from './lemma-facts.ts';
import type { Rule } from './rule.ts';
import { kindOf } from './spelling.ts';

const countLevel = (count: number): number => 32 - Math.clz32(count);
const shareLevel = (share: number): number => countLevel(Math.ceil(share * 255));

function hashRange(text: string, start: number, end: number): number {
  let hash = EMPTY_HASH;
  for (let i = start; i < end; i++) hash = extendHash(hash, text.charCodeAt(i));
  return hash;
}

/** The hash of the lower-case lemma, without building it. */
export function hashLemma(rule: Rule, lower: string): number {
  return hashText(rule.add, hashRange(lower, rule.prefix.length, lower.length - rule.strip.length));
}

/** Describes the choice among a form's candidates by the form alone. */
export function describeCandidates(candidates: Candidates, choice: Choice): void {
  const { lexicon, lower, shape, tailKeys, totals } = candidates;
  const kind = kindOf(shape);
  const seen = countLevel(totals[Source.form]);
  const seenLower = countLevel(totals[Source.lowerCase]);
  const familiarity = mix3(kind, Math.min(seen, 2), Math.min(seenLower, 2));
  const formFacts = lexicon.factsOf(hashText(lower));

  choice.clear();
  choice.addShared(mix(1, mix(shape, Math.min(seen, 1))));
  choice.addShared(mix(2, tailKeys[2]));
  choice.addShared(mix(3, tailKeys[4]));
  choice.addShared(mix(4, hashRange(lower, 0, Math.min(3, lower.length))));
  choice.addShared(mix3(5, kind, Math.min(lower.length, 12)));
  choice.addShared(mix3(6, familiarity, frequencies(formFacts)));
  choice.addShared(mix3(7, kind, dictionaryClasses(formFacts)));

  let facts = 0;
  let previous: Rule | undefined;
  for (let i = 0; i < candidates.size; i++) {
    const rule = lexicon.rule(candidates.ruleIds[i]);
    const { pos, category } = lexicon.tags[rule.tagId];
    const unchanged = rule.strip === '' && rule.add === '' && rule.prefix === '';
    if (unchanged) facts = formFacts;
    else if (previous?.strip !== rule.strip || previous.add !== rule.add || previous.prefix !== rule.prefix) {
      facts = lexicon.factsOf(hashLemma(rule, lower));
    }
    previous = rule;
    const attested = attestation(facts, pos);
    const change = mix(pos, Number(unchanged));
    const edit = hashText(rule.add, hashText(rule.strip));
    const guess = shareLevel(candidates.share(i, Source.ending));
    const own = shareLevel(candidates.share(i, Source.form));

    choice.addCandidate(pos, FIRST_FINE_CLASS + rule.tagId, 0);
    choice.addOwn(mix3(10, seen, own));
    choice.addOwn(mix3(11, mix(Math.min(seen, 1), seenLower), shareLevel(candidates.share(i, Source.lowerCase))));
    choice.addOwn(mix3(12, Math.min(candidates.tailLength, 9), shareLevel(candidates.share(i, Source.tail))));
    choice.addOwn(mix3(13, familiarity, guess));
    choice.addOwn(mix3(14, mix(familiarity, attested), change));
    choice.addOwn(mix3(15, mix(kind, frequencies(facts)), change));
    choice.addOwn(mix3(16, treebankClasses(facts), mix(category, Number(unchanged))));
    choice.addOwn(mix3(17, dictionaryClasses(facts), mix(category, Number(unchanged))));
    choice.addOwn(mix3(18, edit, mix(pos, attested)));
    choice.addOwn(mix3(19, mix(edit, rule.tagId), tailKeys[Math.min(rule.strip.length + 2, 8)]));
    choice.addOwn(mix3(20, mix(shape, rule.casing), change));
    choice.addOwn(mix3(21, mix(attested, frequencies(facts)), mix(Math.min(own, 1), frequencies(formFacts))));
  }
}
