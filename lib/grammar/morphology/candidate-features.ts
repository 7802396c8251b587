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
  const { values } = choice;
  const kind = kindOf(keys.shape);
  const seen = countLevel(totals[Source.form]);
  const seenLower = countLevel(totals[Source.lowerCase]);
  const familiarity = 9 * kind + 3 * Math.min(seen, 2) + Math.min(seenLower, 2);
  const formFacts = lexicon.factsOf(keys.hash);

  values[0] = pair(keys.shape, Math.min(seen, 1));
  values[1] = keys.tails[2];
  values[2] = keys.tails[4];
  values[3] = keys.heads[Math.min(3, keys.length)];
  values[4] = pair(familiarity, frequencies(formFacts));
  values[5] = pair(kind, dictionaryClasses(formFacts));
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
    const own = shareLevel(candidates.share(i, Source.form));

    values[0] = pair(seen, own);
    values[1] = pair(2 * seenLower + Math.min(seen, 1), shareLevel(candidates.share(i, Source.lowerCase)));
    values[2] = pair(Math.min(candidates.tailLength, 9), shareLevel(candidates.share(i, Source.tail)));
    values[3] = pair(familiarity, shareLevel(candidates.share(i, Source.ending)));
    values[4] = pair(8 * familiarity + attested, change);
    values[5] = pair(16 * kind + frequencies(facts), change);
    values[6] = pair(2 * treebankClasses(facts) + changed, tag.category);
    values[7] = pair(2 * dictionaryClasses(facts) + changed, tag.category);
    values[8] = pair(8 * tag.pos + attested, edit);
    values[9] = pair(pair(rule.tagId, edit), keys.tails[Math.min(rule.stripLength + 2, 8)]);
    values[10] = pair(pair(keys.shape, rule.casing), change);
    values[11] = pair(16 * attested + frequencies(facts), 16 * Math.min(own, 1) + frequencies(formFacts));
    choice.addCandidate(tag.pos, FIRST_FINE_CLASS + rule.tagId, 0, 12);
  }
}
