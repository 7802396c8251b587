import type { Classifier } from '../learning/classifier.ts';
import { decodeModel, encodeModel, type ModelKind, packStrings, unpackStrings } from '../learning/model-file.ts';
import type { FeatureName } from './feature-names.ts';
import { FEATURE_KINDS, type FeatureSettings, Kind } from './features.ts';

export const SENSE_MODEL: ModelKind = { name: 'sense', version: 2 };

export interface SenseEntry {
  readonly id: string;
  /** The lexeme that has this sense. The senses of a set such as `bán/bánik` differ in it. */
  readonly lemma: string;
  readonly gloss: string;
}

/** Decides one ambiguity. The classifier's classes are the senses, in order. */
export interface SenseModel {
  readonly name: string;
  readonly senses: readonly SenseEntry[];
  readonly method: string;
  readonly features: FeatureSettings;
  readonly classifier: Classifier;
  readonly temperature: number;
  /** One for each row of the classifier. */
  readonly names: PackedNames;
  readonly memory: LineMemory;
}

/** What the training lines were like on average, so that a model can be added to without them. */
export interface LineMemory {
  readonly lines: number;
  /** For each row of the classifier, the root of the share of lines that had its feature, in 255ths. */
  readonly shares: Uint8Array;
  /** The mean of each vector feature, in 127ths. */
  readonly denseMean: Int8Array;
}

export interface PackedNames {
  readonly kinds: Uint8Array;
  readonly values: Uint8Array;
}

export function packNames(names: readonly FeatureName[]): PackedNames {
  return {
    kinds: Uint8Array.from(names, ({ kind }) => Kind[kind]),
    values: packStrings(names.map(({ value }) => value.replaceAll('\n', ' '))),
  };
}

export function unpackNames({ kinds, values }: PackedNames): FeatureName[] {
  return unpackStrings(values).map((value, row) => ({ kind: FEATURE_KINDS[kinds[row]], value }));
}

export function encodeSenseModel(model: SenseModel): Uint8Array {
  return encodeModel(SENSE_MODEL, model);
}

export function decodeSenseModel(bytes: Uint8Array): SenseModel {
  return decodeModel<SenseModel>(SENSE_MODEL, bytes);
}
