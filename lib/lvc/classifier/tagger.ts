import type { Lvc, Sentence } from '../../document/sentence.ts';
import { Pos } from '../../document/tag.ts';
import { lexemeOf, type Token } from '../../document/token.ts';
import type { LvcRules } from '../../languages/lvc-rules.ts';
import { sigmoid } from '../../learning/binary-logistic.ts';
import { lookUp } from '../../learning/hash-index.ts';
import { unpackStrings } from '../../learning/model-file.ts';
import { isNoun, Placement, SHAPES } from '../link.ts';
import { EntryMatcher } from '../paper/entry-matcher.ts';
import { Arc } from './arcs.ts';
import { type Candidate, CandidateFinder, spanOf } from './candidates.ts';
import { type Compound, compoundOf } from './compounds.ts';
import { isClose } from './examples.ts';
import { Judge } from './judge.ts';
import type { ClassifierData, ClassifierResources } from './model.ts';

/** What a match of the user's dictionary counts for, where the model would not mark it. */
const LISTED_PROBABILITY = 0.9;

interface Match {
  readonly candidate: Candidate;
  readonly probability: number;
}

const isCoordinated = ({ placement, arc }: Candidate): boolean =>
  placement === Placement.COORDINATED || arc === Arc.CONJUNCT;
const isShared = ({ placement, arc }: Candidate): boolean => placement === Placement.RELATIVE || arc === Arc.MODIFIED;

/** A noun has one verb, and those that qualify it. A verb has one noun, and those coordinated with it. */
function compete(a: Candidate, b: Candidate): boolean {
  if (a.noun === b.noun) return a.verb === b.verb || !(isShared(a) || isShared(b));
  return a.verb === b.verb && !((isCoordinated(a) || isCoordinated(b)) && a.marker === b.marker);
}

function lvcOf(tokens: number[], causative: boolean, lemma: string, probability: number): Lvc {
  return { tokens, category: causative ? 'LVC.cause' : 'LVC.full', lemma, probability };
}

export class ClassifierTagger {
  readonly #data: ClassifierData;
  readonly #rules: LvcRules;
  readonly #finder: CandidateFinder;
  readonly #judge: Judge;
  readonly #compoundForms: readonly string[];
  readonly #dictionary: EntryMatcher | undefined;

  constructor(data: ClassifierData, { language, lists, vectors }: ClassifierResources) {
    this.#data = data;
    this.#rules = language.lvc;
    this.#finder = new CandidateFinder(data.verbs, data.verbIndex, language);
    this.#judge = new Judge(data, vectors);
    this.#compoundForms = unpackStrings(data.compounds.forms);
    this.#dictionary = lists.dictionary.length > 0 ? new EntryMatcher(lists.dictionary, language) : undefined;
  }

  /** The LVCs of an analysed and parsed sentence, in the order of their first words. */
  predict({ tokens }: Sentence): Lvc[] {
    const lvcs: Lvc[] = [];
    for (const { candidate, probability } of this.#bestMatches(tokens)) {
      lvcs.push(
        lvcOf(spanOf(candidate), this.#judge.isCausative(candidate), this.#formOf(tokens, candidate), probability),
      );
    }
    for (let at = 0; at < tokens.length; at++) {
      const { pos } = tokens[at].tag;
      const compound = pos === Pos.NOUN || pos === Pos.ADJ || pos === Pos.VERB ? this.#compound(tokens[at]) : undefined;
      if (!compound || compound.probability < this.#data.threshold) continue;
      lvcs.push(lvcOf([at], compound.causative, compound.form, compound.probability));
    }
    if (this.#dictionary) lvcs.push(...this.#listed(tokens, this.#dictionary, lvcs));
    return lvcs.length > 1 ? lvcs.sort((a, b) => a.tokens[0] - b.tokens[0]) : lvcs;
  }

  /** The dictionary form of an LVC that someone else has marked, known to the model or not. */
  formOf({ tokens }: Sentence, span: readonly number[]): string {
    const { verbIndex, verbs } = this.#data;
    const rules = this.#rules;
    const words = span.map((at) => tokens[at]);
    const compound = span.length === 1 ? this.#compound(words[0]) : undefined;
    if (compound) return compound.form;
    const candidate = this.#candidateAt(tokens, span);
    if (candidate) return this.#formOf(tokens, candidate);

    const verb =
      words.find((word) => word.tag.pos === Pos.VERB) ??
      words.findLast((word) => lookUp(verbIndex, word.lexemeHash) >= 0);
    const noun = words.findLast((word) => word !== verb && isNoun(word.tag.pos));
    if (!verb || !noun) return words.map(lexemeOf).join(' ');
    const preposition = words.find((word) => word.tag.pos === Pos.ADP)?.text.toLowerCase();
    const shown = rules.marking === 'case' ? noun.tag.case : preposition;
    const marker = shown && (shown !== 'Nom' || verb.tag.pos === Pos.VERB) ? shown : rules.objectMarker;
    const lexeme = verbs[Math.floor(lookUp(verbIndex, verb.lexemeHash) / SHAPES)] ?? lexemeOf(verb);
    return rules.dictionaryForm(lexeme, lexemeOf(noun).toLowerCase(), marker);
  }

  #bestMatches(tokens: readonly Token[]): Match[] {
    const matches: Match[] = [];
    for (const candidate of this.#finder.find(tokens)) {
      const probability = sigmoid(this.#judge.logOdds(tokens, candidate));
      if (probability >= this.#data.threshold) matches.push({ candidate, probability });
    }
    if (matches.length < 2) return matches;
    const chosen: Match[] = [];
    for (const match of matches.sort((a, b) => b.probability - a.probability)) {
      if (!chosen.some((other) => compete(other.candidate, match.candidate))) chosen.push(match);
    }
    return chosen;
  }

  #listed(tokens: readonly Token[], dictionary: EntryMatcher, marked: readonly Lvc[]): Lvc[] {
    return dictionary.match(tokens).flatMap(({ span, entry }) => {
      const candidate = this.#candidateAt(tokens, span);
      if (marked.some((lvc) => `${lvc.tokens}` === `${span}`) || (candidate && !isClose(candidate))) return [];
      return lvcOf([...span], candidate !== undefined && this.#judge.isCausative(candidate), entry, LISTED_PROBABILITY);
    });
  }

  #candidateAt(tokens: readonly Token[], span: readonly number[]): Candidate | undefined {
    return this.#finder.find(tokens).find((found) => `${spanOf(found)}` === `${span}`);
  }

  #compound({ lexemeHash }: Token): Compound | undefined {
    const entry = lookUp(this.#data.compounds.index, lexemeHash);
    return entry < 0 ? undefined : compoundOf(entry, this.#compoundForms);
  }

  #formOf(tokens: readonly Token[], { verbId, noun, marker }: Candidate): string {
    return this.#rules.dictionaryForm(this.#data.verbs[verbId], lexemeOf(tokens[noun]).toLowerCase(), marker);
  }
}
