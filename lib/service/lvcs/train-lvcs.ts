import { copySentence } from '../../document/copy.ts';
import { InputError } from '../../document/errors.ts';
import type { Sentence } from '../../document/sentence.ts';
import { anyLanguage, isBundled } from '../../languages/index.ts';
import { checkLvcMethod, DEFAULT_LVC_METHOD } from '../../lvc/method.ts';
import { openStore } from '../../storage/embedded.ts';
import {
  importSentences,
  listOfSentences,
  type SentenceImportOptions,
  type SentenceImportReport,
} from '../models/import-sentences.ts';
import { givenAnalysis } from '../treebank/given-analysis.ts';
import { storedGrammar } from '../treebank/stored-grammar.ts';
import { counted } from '../wording.ts';
import { lvcSlot } from './slot.ts';

export interface TrainLvcsOptions extends SentenceImportOptions {
  /** By default the method that was last trained, else the classifier. */
  readonly method?: string;
}

export interface LvcTrainingReport extends SentenceImportReport {
  readonly method: string;
  readonly extendsBundled: boolean;
}

function checkGivenAnalysis(lang: string, sentences: readonly Sentence[]): void {
  const given = givenAnalysis(lang);
  for (const sentence of sentences) {
    const copy = copySentence(sentence);
    given.analyse(copy);
    given.parse(copy);
  }
}

/** Keeps annotated sentences in the store, and makes a model of them live. A fault in them stores nothing. */
export async function trainLvcs(annotated: Iterable<Sentence>, options: TrainLvcsOptions): Promise<LvcTrainingReport> {
  const lang = anyLanguage(options?.lang).code;
  const { fromScratch = false } = options;
  const store = openStore(options.store);
  const slot = lvcSlot(store, lang);
  const last = (await slot.definitions.get(slot.key))?.value;
  const method = checkLvcMethod(String(options.method ?? last?.method ?? DEFAULT_LVC_METHOD));
  const given = listOfSentences(annotated);
  const sentences = given.filter(({ lvcs }) => lvcs);
  if (sentences.length === 0) {
    throw new InputError(
      'No sentence is annotated for LVCs. In PARSEME:MWE, write 1:LVC.full and 1 on their words, and * on the others.',
    );
  }
  const extendsBundled = isBundled(lang) && !fromScratch && !last?.onlyImport;
  if (!extendsBundled && (fromScratch || !last) && !sentences.some(({ lvcs }) => lvcs?.length)) {
    throw new InputError(
      'These sentences hold no LVC, so a model of them alone would find none. Mark some with 1:LVC.full.',
    );
  }
  if (!isBundled(lang) && !(await storedGrammar(lang, store))) checkGivenAnalysis(lang, sentences);

  const report = await importSentences(slot, sentences, { fromScratch, method });
  const notes = [...report.notes];
  if (sentences.length < given.length) {
    notes.unshift(
      `left out ${counted(given.length - sentences.length, 'sentence')} with no LVC annotation. ` +
        'To teach that a sentence has none, write * in PARSEME:MWE: only cupt can say so.',
    );
  }
  if (!isBundled(lang) && !last)
    notes.push(`"${lang}" is not a bundled language, so the model knows your sentences alone.`);
  return { ...report, method, extendsBundled, notes };
}
