import { mix } from '../../document/hash.ts';
import { Choice, type Weights } from '../../learning/choice.ts';
import { describeCandidates } from './candidate-features.ts';
import { Candidates, Source } from './candidates.ts';
import type { Lexicon } from './lexicon.ts';
import { FormKind, kindOf } from './spelling.ts';
import { readingAt, WordField, type WordRecords } from './word-records.ts';

/** How many readings a word keeps, and how likely they must be. */
export interface Beam {
  readonly most: number;
  readonly minProbability: number;
  /** Lower, for a part of speech that the word has no reading of yet: context tells these apart best. */
  readonly minForNewPos: number;
}

export const USUAL_BEAM: Beam = { most: 7, minProbability: 0.02, minForNewPos: 0.004 };
export const WIDE_BEAM: Beam = { most: 40, minProbability: 0, minForNewPos: 0 };

const PICTOGRAPH = /\p{Emoji_Presentation}|\p{Extended_Pictographic}/u;
const LIKELY = Math.log(0.08);

/** Gives a form its readings, with no regard to context. */
export class Analyser {
  private readonly lexicon: Lexicon;
  private readonly records: WordRecords;
  private readonly candidates: Candidates;
  private readonly choice: Choice;

  constructor(lexicon: Lexicon, weights: Weights, records: WordRecords) {
    this.lexicon = lexicon;
    this.choice = new Choice(weights);
    this.records = records;
    this.candidates = new Candidates(lexicon);
  }

  /** Records a word with at least one reading. */
  analyse(form: string, beam: Beam): number {
    const { candidates, lexicon, records } = this;
    candidates.gather(form);
    const { hash, shape, tails } = candidates.keys;
    const word = records.addWord(hash, shape, tails[3]);
    // Treebanks have too few emoji to teach them.
    if (kindOf(shape) === FormKind.symbol && PICTOGRAPH.test(form)) this.addReading(word, lexicon.symbolRule, 1);
    else if (candidates.size === 0) this.addReading(word, lexicon.unknownRule, 1);
    else this.addBest(word, this.weigh(), beam);
    records.fields[word + WordField.ambiguity] = this.ambiguityOf(word);
    return word;
  }

  private weigh(): Float64Array {
    const { candidates, choice } = this;
    if (candidates.wellKnown) {
      for (let i = 0; i < candidates.size; i++) choice.scores[i] = candidates.share(i, Source.form);
    } else {
      describeCandidates(candidates, choice);
      choice.normalise(choice.decide());
    }
    return choice.scores;
  }

  private addBest(word: number, probabilities: Float64Array, { most, minProbability, minForNewPos }: Beam): void {
    const { size, ruleIds } = this.candidates;
    let partsOfSpeech = 0;
    while (this.records.readingCount(word) < most) {
      let best = 0;
      for (let i = 1; i < size; i++) if (probabilities[i] > probabilities[best]) best = i;
      const probability = probabilities[best];
      if (probability < minForNewPos) return;
      probabilities[best] = -1;
      const pos = 1 << this.lexicon.rule(ruleIds[best]).tag.pos;
      if (probability >= minProbability || !(partsOfSpeech & pos)) this.addReading(word, ruleIds[best], probability);
      partsOfSpeech |= pos;
    }
  }

  private addReading(word: number, ruleId: number, probability: number): void {
    const rule = this.lexicon.rule(ruleId);
    this.records.addReading(word, ruleId, rule.tagId, this.candidates.keys.hashLemma(rule), Math.log(probability));
  }

  /** The best reading's category, with the set of other likely parts of speech. */
  private ambiguityOf(word: number): number {
    const { records } = this;
    const best = records.tag(readingAt(word, 0));
    let others = 0;
    for (let i = 1; i < records.readingCount(word) && records.prior(readingAt(word, i)) > LIKELY; i++) {
      others |= 1 << records.tag(readingAt(word, i)).pos;
    }
    return mix(best.category, others & ~(1 << best.pos));
  }
}
