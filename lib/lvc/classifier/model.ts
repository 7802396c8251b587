import type { Language } from '../../languages/language.ts';
import type { HashIndex } from '../../learning/hash-index.ts';
import type { WordVectors } from '../../learning/word-vectors.ts';
import type { LvcLists } from '../lists.ts';
import type { Compounds } from './compounds.ts';
import type { Experience } from './experience.ts';
import type { LvcKnowledge } from './knowledge.ts';
import type { Weights } from './weights.ts';

export interface ClassifierData {
  /** The verbs that could be light, and what `indexVerbs` makes of them. */
  readonly verbs: readonly string[];
  readonly verbIndex: HashIndex;
  readonly knowledge: LvcKnowledge;
  readonly experience: Experience;
  readonly weights: Weights;
  /** The least probability at which an LVC is marked. */
  readonly threshold: number;
  readonly compounds: Compounds;
  /** From a type's key to 1 for `LVC.cause` and 0 for `LVC.full`, where further training has said which. */
  readonly categories: HashIndex;
}

export interface ClassifierResources {
  readonly language: Language;
  readonly lists: LvcLists;
  readonly vectors: WordVectors;
  /** For training from scratch. A trained model holds its own. */
  readonly knowledge?: LvcKnowledge;
}
