import { InputError } from '../document/errors.ts';
import { forEachSentence, type Sentence, type SentenceBatches } from '../document/sentence.ts';
import { anyLanguage, isBundled } from '../languages/index.ts';
import type { Language } from '../languages/language.ts';
import type { Store } from '../storage/store.ts';
import { lvcSlot } from './lvcs/slot.ts';
import { loadLvcStage } from './lvcs/stage.ts';
import { loadSenseStage } from './senses/stage.ts';
import { analyserOf } from './treebank/analyser.ts';
import { storedGrammar } from './treebank/stored-grammar.ts';

export const STAGES = ['tags', 'parse', 'senses', 'lvcs'] as const;
export type Stage = (typeof STAGES)[number];

export interface PipelineOptions {
  /** All by default. Tags are always made, and LVCs bring the parser with them. */
  readonly stages?: readonly Stage[];
  /** Predict everything, even what the input supplies. */
  readonly reanalyse?: boolean;
  readonly evidence?: boolean;
  /** A word whose likeliest sense is less probable than this gets none. */
  readonly minProbability?: number;
  /** `classifier`, `crf`, `dictionary`, `verb-object` or a rule expression. By default the model's own. */
  readonly lvcMethod?: string;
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

function forgetAnalysis(sentence: Sentence): void {
  sentence.lvcs = undefined;
  for (const token of sentence.tokens) {
    token.lemma = token.upos = token.feats = token.head = token.deprel = token.lexeme = token.sense = undefined;
  }
}

/** Such a language is tagged without LVCs, unless they are asked for by name. */
async function hasOnlyGrammar(lang: string, store: Store | undefined): Promise<boolean> {
  if (isBundled(lang) || !store || !(await storedGrammar(lang, store))) return false;
  const { live, key } = lvcSlot(store, lang);
  return !(await live.get(key));
}

export async function loadPipeline(lang: string, options: PipelineOptions = {}): Promise<Pipeline> {
  const { stages = STAGES, reanalyse = false, evidence = false, minProbability = 0, lvcMethod, store } = options;
  if (typeof minProbability !== 'number' || !(minProbability >= 0 && minProbability <= 1)) {
    throw new InputError(`A minimum probability of ${minProbability} is not possible. Use a number from 0 to 1.`);
  }
  const unknown = stages.find((stage) => !STAGES.includes(stage));
  if (unknown !== undefined) throw new InputError(`Unknown stage "${unknown}". Use any of: ${STAGES.join(', ')}.`);
  const language = anyLanguage(lang);
  const parses = stages.includes('parse') || stages.includes('lvcs');
  const findsLvcs = stages.includes('lvcs') && (stages !== STAGES || !(await hasOnlyGrammar(lang, store)));
  const [grammar, senses, lvcs] = await Promise.all([
    analyserOf(lang, store),
    stages.includes('senses') && isBundled(lang) ? loadSenseStage(lang, store) : undefined,
    findsLvcs ? loadLvcStage(lang, store, lvcMethod) : undefined,
  ]);
  return {
    language,
    models: {
      tagger: grammar.version,
      ...(parses && { parser: grammar.parserVersion }),
      ...(senses && { senses: senses.version }),
      ...lvcs?.models,
    },
    run(batches: SentenceBatches): AsyncGenerator<Sentence[]> {
      const tagged = forEachSentence(batches, (sentence) => {
        if (reanalyse) forgetAnalysis(sentence);
        grammar.analyse(sentence);
      });
      // A stage takes a whole batch at a time, so that its weights stay in the processor's cache.
      const parsed = parses ? forEachSentence(tagged, (sentence) => grammar.parse(sentence)) : tagged;
      const sensed = senses ? senses.run(parsed, { evidence, minProbability }) : parsed;
      return lvcs ? forEachSentence(sensed, (sentence) => lvcs.find(sentence)) : sensed;
    },
  };
}
