import { InputError } from '../document/errors.ts';
import { forEachSentence, type Sentence, type SentenceBatches } from '../document/sentence.ts';
import { languageOf } from '../languages/index.ts';
import type { Language } from '../languages/language.ts';
import type { Store } from '../storage/store.ts';
import { loadLvcStage } from './lvcs/stage.ts';
import { once } from './once.ts';
import { loadSenseStage } from './senses/stage.ts';
import { grammarOf } from './shared-grammar.ts';

export const STAGES = ['tags', 'senses', 'lvcs'] as const;
export type Stage = (typeof STAGES)[number];

export interface PipelineOptions {
  /** All by default. Tags are always made, since the other stages need them. */
  readonly stages?: readonly Stage[];
  /** Predict everything, even what the input supplies. */
  readonly reanalyse?: boolean;
  readonly evidence?: boolean;
  /** A word whose likeliest sense is less probable than this gets none. */
  readonly minProbability?: number;
  /** Without one, only the bundled models are used. */
  readonly store?: Store;
}

export interface Pipeline {
  readonly language: Language;
  /** The version of each model in use. */
  readonly models: Record<string, string>;
  /** Fills in the sentences, and yields each once its context has arrived. */
  run(batches: SentenceBatches): AsyncGenerator<Sentence[]>;
}

const lvcsOf = once(loadLvcStage);

function forgetAnalysis(sentence: Sentence): void {
  sentence.lvcs = undefined;
  for (const token of sentence.tokens) {
    token.lemma = token.upos = token.feats = token.head = token.deprel = token.lexeme = token.sense = undefined;
  }
}

export async function loadPipeline(lang: string, options: PipelineOptions = {}): Promise<Pipeline> {
  const { stages = STAGES, reanalyse = false, evidence = false, minProbability = 0, store } = options;
  if (typeof minProbability !== 'number' || !(minProbability >= 0 && minProbability <= 1)) {
    throw new InputError(`A minimum probability of ${minProbability} is not possible. Use a number from 0 to 1.`);
  }
  const language = languageOf(lang);
  const [grammar, senses, lvcs] = await Promise.all([
    grammarOf(lang),
    stages.includes('senses') ? loadSenseStage(lang, store) : undefined,
    stages.includes('lvcs') ? lvcsOf(lang) : undefined,
  ]);
  return {
    language,
    models: { tagger: grammar.version, ...(senses && { senses: senses.version }), ...(lvcs && { lvcs: lvcs.version }) },
    run(batches: SentenceBatches): AsyncGenerator<Sentence[]> {
      const tagged = forEachSentence(batches, (sentence) => {
        if (reanalyse) forgetAnalysis(sentence);
        grammar.analyse(sentence);
      });
      const sensed = senses ? senses.run(tagged, { evidence, minProbability }) : tagged;
      return lvcs ? forEachSentence(sensed, (sentence) => lvcs.find(sentence)) : sensed;
    },
  };
}
