import { InputError } from '../document/errors.ts';
import type { Lvc, Sentence } from '../document/sentence.ts';
import type { Language } from '../languages/language.ts';
import type { ModelKind } from '../learning/model-file.ts';
import type { WordVectors } from '../learning/word-vectors.ts';
import type { LvcKnowledge } from './classifier/knowledge.ts';
import type { ClassifierData } from './classifier/model.ts';
import { ClassifierTagger } from './classifier/tagger.ts';
import { trainClassifier } from './classifier/train.ts';
import type { LvcLists } from './lists.ts';
import { formatExpression, parseExpression, RULE_NAMES } from './paper/expression.ts';
import { crfFinder, dictionaryFinder, findVerbObjects, ruleFinder } from './paper/finders.ts';
import { PaperTagger } from './paper/tagger.ts';
import { type ChainData, type LearntDictionary, learnDictionary, trainChain } from './paper/train.ts';

export const LVC_MODEL: ModelKind = { name: 'LVC', version: 1 };
export const DEFAULT_LVC_METHOD: string = 'classifier';
/** A rule expression such as `verb & (stem | suffix)` is a method too. */
const LVC_METHODS: readonly string[] = [DEFAULT_LVC_METHOD, 'crf', 'dictionary', 'verb-object'];

export interface LvcResources {
  readonly language: Language;
  readonly lists: LvcLists;
  readonly vectors: WordVectors;
  /** For training the classifier with no base: what lists and unlabelled text say. */
  readonly knowledge?: LvcKnowledge;
}

export interface LvcModel {
  /** The method that runs. Any other runs as `{ ...model, method }`: the default method trains the parts of all. */
  readonly method: string;
  readonly dictionary: LearntDictionary;
  readonly crf?: ChainData;
  readonly classifier?: ClassifierData;
}

export interface LvcTagger {
  predict(sentence: Sentence): Lvc[];
  formOf(sentence: Sentence, tokens: readonly number[]): string;
}

/** The method in its standard spelling, or an `InputError`. */
export function checkLvcMethod(method: string): string {
  const name = method.trim().toLowerCase();
  if (LVC_METHODS.includes(name)) return name;
  if (/^[\w-]*$/.test(name) && !RULE_NAMES.some((rule) => rule === name)) {
    throw new InputError(
      `Unknown LVC method "${method}". Use ${LVC_METHODS.join(', ')}, or the rules ${RULE_NAMES.join(', ')} ` +
        'alone or joined, as in "verb & (stem | suffix)".',
    );
  }
  return formatExpression(parseExpression(method));
}

/** Sentences that are not annotated are passed over. A part that the method does not train is the base's. */
export function trainLvcModel(
  methodName: string,
  sentences: readonly Sentence[],
  resources: LvcResources,
  base?: LvcModel,
): LvcModel {
  const method = checkLvcMethod(methodName);
  const annotated = sentences.filter(({ lvcs }) => lvcs);
  const trainsAll = method === DEFAULT_LVC_METHOD;
  return {
    method,
    dictionary: learnDictionary(annotated, resources, base?.dictionary),
    crf: trainsAll || method === 'crf' ? trainChain(annotated, resources, base) : base?.crf,
    classifier: trainsAll ? trainClassifier(annotated, resources, base?.classifier) : base?.classifier,
  };
}

function trained<Part>(part: Part | undefined, method: string): Part {
  if (part) return part;
  throw new InputError(
    `This LVC model was trained for another method than ${method}. Train it again with --method ${method}.`,
  );
}

export function createLvcTagger(model: LvcModel, resources: LvcResources): LvcTagger {
  const method = checkLvcMethod(model.method);
  switch (method) {
    case DEFAULT_LVC_METHOD:
      return new ClassifierTagger(trained(model.classifier, method), resources);
    case 'crf':
      return new PaperTagger(crfFinder(trained(model.crf, method), model.dictionary, resources), resources);
    case 'dictionary':
      return new PaperTagger(dictionaryFinder(model.dictionary, resources), resources);
    case 'verb-object':
      return new PaperTagger(findVerbObjects, resources);
    default:
      return new PaperTagger(ruleFinder(parseExpression(method), resources), resources);
  }
}
