import { Candidates, Source } from './candidates.ts';
import { attestation } from './lemma-facts.ts';
import type { IndexedRule, Lexicon } from './lexicon.ts';
import { applyRule, Casing, type Rule } from './rule.ts';

export interface PossibleLemma {
  readonly lemma: string;
  readonly upos: string;
}

const INFLECTED: ReadonlySet<string> = new Set(['NOUN', 'VERB', 'ADJ']);
const MIN_STEM = 2;

/** Makes a function that lists the lemmas that a form was seen with, and those that it is a regular form of. */
export function createLemmaFinder(lexicon: Lexicon): (form: string) => PossibleLemma[] {
  const candidates = new Candidates(lexicon);
  const rulesByEnding = new Map<string, IndexedRule[]>();
  for (let id = 0; id < lexicon.data.productiveRules; id++) {
    const rule = lexicon.rule(id);
    if (rule.casing !== Casing.lower || !INFLECTED.has(rule.tag.upos)) continue;
    const rules = rulesByEnding.get(rule.strip) ?? [];
    rulesByEnding.set(rule.strip, rules);
    rules.push(rule);
  }

  return (form) => {
    const found = new Map<string, PossibleLemma>();
    const add = (rule: Rule): void => {
      const possible = { lemma: applyRule(rule, form), upos: lexicon.tags[rule.tagId].upos };
      found.set(`${possible.upos} ${possible.lemma}`, possible);
    };
    candidates.gather(form);
    for (let i = 0; i < candidates.size; i++) {
      if (candidates.share(i, Source.form) + candidates.share(i, Source.lowerCase) > 0) {
        add(lexicon.rule(candidates.ruleIds[i]));
      }
    }
    const { keys } = candidates;
    const { lower } = keys;
    for (let stem = Math.min(MIN_STEM, lower.length); stem <= lower.length; stem++) {
      for (const rule of rulesByEnding.get(lower.slice(stem)) ?? []) {
        if (!keys.fits(rule)) continue;
        if (attestation(lexicon.factsOf(keys.hashLemma(rule)), rule.tag.pos) > 0) add(rule);
      }
    }
    return [...found.values()];
  };
}
