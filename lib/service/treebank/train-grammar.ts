import type { Sentence } from '../../document/sentence.ts';
import { anyLanguage, isBundled } from '../../languages/index.ts';
import { openStore } from '../../storage/embedded.ts';
import {
  importSentences,
  listOfSentences,
  type SentenceImportOptions,
  type SentenceImportReport,
} from '../models/import-sentences.ts';
import { counted } from '../wording.ts';
import { grammarSlot, needsOwnTagger } from './stored-grammar.ts';

const SMALL_TREEBANK = 500;

/** Keeps a treebank in the store, and makes a parser live: from scratch, a tagger too. A fault in it stores nothing. */
export async function trainGrammar(
  treebank: Iterable<Sentence>,
  options: SentenceImportOptions,
): Promise<SentenceImportReport> {
  const lang = anyLanguage(options?.lang).code;
  const { fromScratch } = options;
  const { learnable } = await import('./build-grammar.ts');
  const given = listOfSentences(treebank);
  const slot = grammarSlot(openStore(options.store), lang);
  const last = (await slot.definitions.get(slot.key))?.value;
  const withTagger = needsOwnTagger(lang, fromScratch || Boolean(last?.onlyImport));
  const sentences = learnable(given, withTagger).map((sentence) => ({ ...sentence, lvcs: undefined }));
  const report = await importSentences(slot, sentences, { fromScratch });
  const notes = [...report.notes];
  if (sentences.length < given.length) {
    const needed = withTagger ? 'lemmas, UD tags or a whole UD tree' : 'a whole UD tree';
    notes.unshift(`left out ${counted(given.length - sentences.length, 'sentence')} without ${needed}.`);
  }
  if (isBundled(lang) && report.sentences < SMALL_TREEBANK) {
    notes.push(
      `a parser from ${counted(report.sentences, 'sentence')} is probably worse than the bundled one, which it replaces. ` +
        `"lexema reset grammar --lang ${lang}" goes back.`,
    );
  }
  return { ...report, notes };
}
