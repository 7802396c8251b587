import { pair } from '../../document/hash.ts';
import type { Choice } from '../../learning/choice.ts';
import { FIRST_FINE_CLASS } from '../tag-classes.ts';
import { type Candidates, Source } from './candidates.ts';
import { attestation, dictionaryClasses, frequencies, treebankClasses } from './lemma-facts.ts';
import { kindOf } from './spelling.ts';

const countLevel = (count: number): number => 32 - Math.clz32(count);
const shareLevel = (share: number): number => 32 - Math.clz32(Math.ceil(share * 255));

/** Describes the choice among a form's candidates by the form alone. */
export function describeCandidates(candidates: Candidates, choice: Choice): void {
  const { lexicon, keys, totals } = candidates;
  const { shared, own } = choice;
  const kind = kindOf(keys.shape);
  const seen = countLevel(totals[Source.form]);
  const seenLower = countLevel(totals[Source.lowerCase]);
  const familiarity = 9 * kind + 3 * Math.min(seen, 2) + Math.min(seenLower, 2);
  const formFacts = lexicon.factsOf(keys.hash);

  shared[0] = pair(keys.shape, Math.min(seen, 1));
  shared[1] = keys.tails[2];
  shared[2] = keys.tails[4];
  shared[3] = keys.heads[Math.min(3, keys.length)];
  shared[4] = pair(familiarity, frequencies(formFacts));
  shared[5] = pair(kind, dictionaryClasses(formFacts));
  choice.start(6);

  let facts = formFacts;
  let lastEdit = 0;
  for (let i = 0; i < candidates.size; i++) {
    const rule = lexicon.rule(candidates.ruleIds[i]);
    const { edit, tag } = rule;
    if (edit !== lastEdit) facts = edit === 0 ? formFacts : lexicon.factsOf(keys.hashLemma(rule));
    lastEdit = edit;
    const attested = attestation(facts, tag.pos);
    const changed = edit === 0 ? 0 : 1;
    const change = 2 * tag.pos + changed;
    const ownShare = shareLevel(candidates.share(i, Source.form));

    const at = choice.ownEnd;
    own[at] = pair(seen, ownShare);
    own[at + 1] = pair(2 * seenLower + Math.min(seen, 1), shareLevel(candidates.share(i, Source.lowerCase)));
    own[at + 2] = pair(Math.min(candidates.tailLength, 9), shareLevel(candidates.share(i, Source.tail)));
    own[at + 3] = pair(familiarity, shareLevel(candidates.share(i, Source.ending)));
    own[at + 4] = pair(8 * familiarity + attested, change);
    own[at + 5] = pair(16 * kind + frequencies(facts), change);
    own[at + 6] = pair(2 * treebankClasses(facts) + changed, tag.category);
    own[at + 7] = pair(2 * dictionaryClasses(facts) + changed, tag.category);
    own[at + 8] = pair(8 * tag.pos + attested, edit);
    own[at + 9] = pair(pair(rule.tagId, edit), keys.tails[Math.min(rule.stripLength + 2, 8)]);
    own[at + 10] = pair(pair(keys.shape, rule.casing), change);
    own[at + 11] = pair(16 * attested + frequencies(facts), 16 * Math.min(ownShare, 1) + frequencies(formFacts));
    choice.addCandidate(tag.pos, FIRST_FINE_CLASS + rule.tagId, 0, 12);
  }
}
