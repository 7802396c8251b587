import { forEachSentence, type Sentence, type SentenceBatches } from '../document/sentence.ts';
import { languageOf } from '../languages/index.ts';
import type { Language } from '../languages/language.ts';
import { loadGrammar } from './grammar.ts';
import { loadLvcStage } from './lvcs.ts';
import { once } from './once.ts';
import { loadSenseStage } from './senses.ts';

export const STAGES = ['tags', 'senses', 'lvcs'] as const;
export type Stage = (typeof STAGES)[number];

export interface PipelineOptions {
  /** All by default. Tags are always made, since the other stages need them. */
  readonly stages?: readonly Stage[];
  /** Predict everything, even what the input supplies. */
  readonly reanalyse?: boolean;
  readonly evidence?: boolean;
}

export interface Pipeline {
  readonly language: Language;
  /** The version of each model in use. */
  readonly models: Record<string, string>;
  /** Fills in the sentences, and yields each once its context has arrived. */
  run(batches: SentenceBatches): AsyncGenerator<Sentence[]>;
}

const grammarOf = once(loadGrammar);
const sensesOf = once(async (lang: string) => loadSenseStage(lang, (await grammarOf(lang)).tagger));
const lvcsOf = once(loadLvcStage);

function forgetAnalysis(sentence: Sentence): void {
  sentence.lvcs = undefined;
  for (const token of sentence.tokens) {
    token.lemma = token.upos = token.feats = token.head = token.deprel = token.lexeme = token.sense = undefined;
  }
}

export async function loadPipeline(lang: string, options: PipelineOptions = {}): Promise<Pipeline> {
  const { stages = STAGES, reanalyse = false, evidence = false } = options;
  const language = languageOf(lang);
  const [grammar, senses, lvcs] = await Promise.all([
    grammarOf(lang),
    stages.includes('senses') ? sensesOf(lang) : undefined,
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
      const sensed = senses ? senses.run(tagged, { evidence }) : tagged;
      return lvcs ? forEachSentence(sensed, (sentence) => lvcs.find(sentence)) : sensed;
    },
  };
}
