import { sentenceOfForms } from '../document/sentence.ts';
import type { Tag } from '../document/tag.ts';
import type { GrammarRules } from '../languages/grammar-rules.ts';
import { Choice, type Weights } from '../learning/choice.ts';
import { ChoiceLearner, type ChoiceSettings } from '../learning/choice-learner.ts';
import { type Random, seededRandom, shuffle } from '../learning/random.ts';
import { buildLexicon, type Entry } from './morphology/build-lexicon.ts';
import { describeCandidates } from './morphology/candidate-features.ts';
import { Candidates } from './morphology/candidates.ts';
import { Lexicon } from './morphology/lexicon.ts';
import { applyRule } from './morphology/rule.ts';
import { Vocabulary } from './morphology/vocabulary.ts';
import { readingAt } from './morphology/word-records.ts';
import type { TaggerData } from './tagger.ts';
import { encodeCorpus, type LabelledWord } from './tagger-corpus.ts';
import { describeContext } from './tagger-features.ts';

const FOLDS = 10;
/** Folds are made of runs of sentences, so that a document's own names are mostly unknown to it, as in new text. */
const MAX_RUN = 100;
const FORM_SETTINGS: ChoiceSettings = { tableBits: 20, learningRate: 0.1, damping: 4, dropout: 0 };
const FORM_EPOCHS = 2;
const CONTEXT_SETTINGS: ChoiceSettings = { tableBits: 20, learningRate: 0.1, damping: 0.3, dropout: 0.1 };
const CONTEXT_EPOCHS = 4;

/** A sentence in which some words' parts of speech are known, roughly. */
export interface PartlyTagged {
  readonly forms: readonly string[];
  /** For each word, a bit for each part of speech that it may have; 0 if nothing is known. */
  readonly classes: readonly number[];
}

/** What sources other than the treebank know. */
export interface OutsideKnowledge {
  /** From a lower-case lemma's hash to its facts. */
  readonly dictionary: ReadonlyMap<number, number>;
  /** Analyses that the treebank may lack, such as irregular forms. */
  readonly words: readonly LabelledWord[];
  readonly partlyTagged?: readonly PartlyTagged[];
}

/** A sentence, with a lexicon that has not seen it. */
interface Example {
  readonly forms: readonly string[];
  readonly fold: number;
  /** For each word, its full analysis or its `classes`. */
  readonly labels: readonly (Entry | number)[];
}

/** Which of the options are right. For an entry, those with its tag and lemma or, failing that, with its tag. */
function rightOptions(
  label: Entry | number,
  tags: readonly Tag[],
  tagIds: readonly number[],
  lemmaAt: (option: number) => string,
): boolean[] {
  if (typeof label === 'number') return tagIds.map((tagId) => ((label >> tags[tagId].pos) & 1) === 1);
  const lemma = applyRule(label.rule, label.form);
  const sameTag = tagIds.map((tagId) => tagId === label.rule.tagId);
  const sameLemma = sameTag.map((same, option) => same && lemmaAt(option) === lemma);
  return sameLemma.includes(true) ? sameLemma : sameTag;
}

function rightReadings(label: Entry | number, vocabulary: Vocabulary, word: number, form: string): boolean[] {
  const readings = vocabulary.records.readings(word);
  const tagIds = readings.map((reading) => vocabulary.records.tagId(reading));
  return rightOptions(label, vocabulary.lexicon.tags, tagIds, (option) => vocabulary.lemmaOf(readings[option], form));
}

function trainForms(examples: readonly Example[], lexicons: readonly Lexicon[], random: Random): Weights {
  const learner = new ChoiceLearner(FORM_SETTINGS, random);
  const choice = new Choice();
  const candidatesOfFold = lexicons.map((lexicon) => new Candidates(lexicon));
  for (let epoch = 0; epoch < FORM_EPOCHS; epoch++) {
    for (const { forms, labels, fold } of shuffle([...examples], random)) {
      const candidates = candidatesOfFold[fold];
      for (const [i, form] of forms.entries()) {
        if (labels[i] === 0) continue;
        candidates.gather(form);
        if (candidates.wellKnown) continue;
        const rules = [...candidates.ruleIds.subarray(0, candidates.size)].map((id) => lexicons[fold].rule(id));
        const tagIds = rules.map(({ tagId }) => tagId);
        const right = rightOptions(labels[i], lexicons[fold].tags, tagIds, (option) => applyRule(rules[option], form));
        describeCandidates(candidates, choice);
        learner.learn(choice, (option) => right[option]);
      }
    }
  }
  return learner.finish();
}

function trainContext(examples: readonly Example[], vocabularies: readonly Vocabulary[], random: Random): Weights {
  const learner = new ChoiceLearner(CONTEXT_SETTINGS, random);
  const choice = new Choice();
  const rightOf = new Map<Example, boolean[][]>();
  for (let epoch = 0; epoch < CONTEXT_EPOCHS; epoch++) {
    for (const example of shuffle([...examples], random)) {
      const vocabulary = vocabularies[example.fold];
      const { tokens } = sentenceOfForms(example.forms);
      const words = vocabulary.wordsOf(tokens);
      const right =
        rightOf.get(example) ??
        tokens.map((token, i) => rightReadings(example.labels[i], vocabulary, words[i], token.form));
      rightOf.set(example, right);
      const { records } = vocabulary;
      tokens.forEach((token, i) => {
        let chosen = 0;
        if (records.readingCount(words[i]) > 1) {
          describeContext(tokens, words, i, records, choice);
          chosen = learner.learn(choice, (option) => right[i][option]);
        }
        // Later words see the tagger's own choice, as they will in use.
        token.tag = records.tag(readingAt(words[i], chosen));
        token.lexemeHash = records.lemmaHash(readingAt(words[i], chosen));
      });
    }
  }
  return learner.finish();
}

/** Both models learn with lexicons built out of fold, or they would never meet an unknown word. */
export function trainTagger(
  treebank: readonly (readonly LabelledWord[])[],
  rules: GrammarRules,
  outside: OutsideKnowledge = { dictionary: new Map(), words: [] },
): TaggerData {
  const { tags, sentences } = encodeCorpus([outside.words, ...treebank], rules);
  const run = Math.max(1, Math.min(MAX_RUN, Math.floor(treebank.length / (2 * FOLDS))));
  const examples = sentences
    .slice(1)
    .map((labels, i) => ({ forms: labels.map(({ form }) => form), labels, fold: Math.floor(i / run) % FOLDS }));
  const partial = (outside.partlyTagged ?? []).map(({ forms, classes }, i) => ({
    forms,
    labels: classes,
    fold: i % FOLDS,
  }));
  const lexiconWithout = (fold: number): Lexicon => {
    const counts = new Map(sentences[0].map((entry) => [entry, 1]));
    for (const example of examples) {
      if (example.fold === fold && examples.length > 1) continue;
      for (const entry of example.labels) counts.set(entry, (counts.get(entry) ?? 0) + 1);
    }
    return new Lexicon(buildLexicon(counts, tags, outside.dictionary));
  };
  const lexicons = Array.from({ length: FOLDS }, (_, fold) => lexiconWithout(fold));
  const random = seededRandom(1);
  const formWeights = trainForms([...examples, ...partial], lexicons, random);
  const vocabularies = lexicons.map((lexicon) => new Vocabulary(lexicon, formWeights, rules));
  const contextWeights = trainContext([...examples, ...partial], vocabularies, random);
  return { lexicon: lexiconWithout(-1).data, formWeights, contextWeights };
}
