import { hashText, mix } from '../../document/hash.ts';
import { createTag, Pos, type Tag } from '../../document/tag.ts';
import { hashLexeme } from '../../document/token.ts';
import type { Reading, Word } from '../../document/word.ts';
import type { GrammarRules } from '../../languages/grammar-rules.ts';
import { Choice, type Weights } from '../../learning/choice.ts';
import { describeCandidates } from './candidate-features.ts';
import { Candidates, Source } from './candidates.ts';
import { attestation } from './lemma-facts.ts';
import type { Lexicon } from './lexicon.ts';
import { applyRule, type Rule } from './rule.ts';
import { FormKind, kindOf } from './spelling.ts';

const MAX_READINGS = 6;
const MIN_PROBABILITY = 0.004;
const PICTOGRAPH = /\p{Emoji_Presentation}|\p{Extended_Pictographic}/u;
const SYMBOL = createTag('SYM', '');
const UNKNOWN = createTag('X', '');
const LIKELY = Math.log(0.08);

/** Gives a form its readings, with no regard to context. */
export class Analyser {
  readonly lexicon: Lexicon;
  readonly rules: GrammarRules;
  private readonly weights: Weights;
  private readonly candidates: Candidates;
  private readonly choice: Choice = new Choice();

  constructor(lexicon: Lexicon, weights: Weights, rules: GrammarRules) {
    this.rules = rules;
    this.lexicon = lexicon;
    this.weights = weights;
    this.candidates = new Candidates(lexicon);
  }

  analyse(form: string): Word {
    const readings = this.readingsOf(form, MAX_READINGS, MIN_PROBABILITY);
    const { lower, shape, tailKeys } = this.candidates;
    return { form, hash: hashText(lower), shape, ending: tailKeys[3], ambiguity: ambiguityOf(readings), readings };
  }

  /** At least one reading, best first. */
  readingsOf(form: string, most: number, minProbability: number): Reading[] {
    const probabilities = this.weigh(form);
    const { size, ruleIds, shape } = this.candidates;
    // Treebanks have too few emoji to teach them.
    if (kindOf(shape) === FormKind.symbol && PICTOGRAPH.test(form)) return [onlyReading(form, SYMBOL)];
    if (size === 0) return [onlyReading(form, UNKNOWN)];
    const readings: Reading[] = [];
    let previous: Rule | undefined;
    let lemma = form;
    let lemmaHash = 0;
    while (readings.length < most) {
      let best = 0;
      for (let i = 1; i < size; i++) if (probabilities[i] > probabilities[best]) best = i;
      const probability = probabilities[best];
      if (probability < minProbability && readings.length > 0) break;
      probabilities[best] = -1;
      const rule = this.lexicon.rule(ruleIds[best]);
      const tag = this.lexicon.tags[rule.tagId];
      if (!previous || !sameEdit(rule, previous)) {
        lemma = applyRule(rule, form);
        lemmaHash = hashLexeme(lemma);
        if (rule.strip !== '' && tag.pos !== Pos.PROPN && !this.isLemma(lemmaHash, tag)) {
          lemma = this.changeStem(lemma, tag);
          lemmaHash = hashLexeme(lemma);
        }
      }
      previous = rule;
      readings.push({ tag, tagId: rule.tagId, lemma, lemmaHash, prior: Math.log(probability) });
    }
    // A copy has no spare capacity, and words live long in the cache.
    return readings.slice();
  }

  private isLemma(hash: number, tag: Tag): boolean {
    return attestation(this.lexicon.factsOf(hash), tag.pos) > 0;
  }

  private changeStem(stem: string, tag: Tag): string {
    for (const [pattern, replacement] of this.rules.stemChanges) {
      const lemma = stem.replace(pattern, replacement);
      if (lemma !== stem && this.isLemma(hashLexeme(lemma), tag)) return lemma;
    }
    return stem;
  }

  private weigh(form: string): Float64Array {
    const { candidates, choice } = this;
    candidates.gather(form);
    if (candidates.wellKnown) {
      for (let i = 0; i < candidates.size; i++) choice.scores[i] = candidates.share(i, Source.form);
    } else {
      describeCandidates(candidates, choice);
      choice.normalise(choice.decide(this.weights));
    }
    return choice.scores;
  }
}

function onlyReading(form: string, tag: Tag): Reading {
  return { tag, tagId: 0, lemma: form, lemmaHash: hashLexeme(form), prior: 0 };
}

function sameEdit(a: Rule, b: Rule): boolean {
  return a.strip === b.strip && a.add === b.add && a.prefix === b.prefix && a.casing === b.casing;
}

/** The best reading's category, with the set of other likely parts of speech. */
function ambiguityOf(readings: readonly Reading[]): number {
  let others = 0;
  for (let i = 1; i < readings.length && readings[i].prior > LIKELY; i++) others |= 1 << readings[i].tag.pos;
  return mix(readings[0].tag.category, others & ~(1 << readings[0].tag.pos));
}
