import { FEATURE_KINDS, type FeatureSettings, PAPER_FEATURES } from './features.ts';

export const METHODS = ['combined', 'logistic', 'naive-bayes', 'decision-list'] as const;
export type Method = (typeof METHODS)[number];
export const DEFAULT_METHOD: Method = 'combined';

export interface SenseSettings {
  readonly method: Method;
  readonly features: FeatureSettings;
  /** Only this many of the strongest features are kept, to make a model smaller. */
  readonly maxFeatures?: number;
}

const OUR_FEATURES: FeatureSettings = { wideWindow: 25, nearWindow: 3, kinds: FEATURE_KINDS };

/** The paper's methods count features, so they cannot use vectors. */
export const isFromPaper = (method: string): boolean => method === 'naive-bayes' || method === 'decision-list';

export function settingsFor(method: Method = DEFAULT_METHOD): SenseSettings {
  return { method, features: isFromPaper(method) ? PAPER_FEATURES : OUR_FEATURES };
}
