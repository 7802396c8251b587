export { ConflictError, InputError, LimitError, NotFoundError } from './document/errors.ts';
export type { SenseLine } from './document/sense-line.ts';
export type { Sentence } from './document/sentence.ts';
export { readSentences } from './formats/files.ts';
export type * from './formats/json.ts';
export { readInventory, readSenseLines, type SenseLineOptions } from './formats/sense-lines.ts';
export type { LineMode } from './grammar/tokeniser/segment.ts';
export { LANGUAGE_CODES, type LanguageCode } from './languages/index.ts';
export { LIST_NAMES, type ListName } from './lvc/lists.ts';
export type { Method } from './senses/settings.ts';
export { getLists } from './service/lvcs/get-lists.ts';
export { type LexiconOptions, type LvcLexicon, lexicon } from './service/lvcs/lexicon.ts';
export { type ListOptions, type NamedList, resetList, setList } from './service/lvcs/lists.ts';
export { type LvcTrainingReport, type TrainLvcsOptions, trainLvcs } from './service/lvcs/train-lvcs.ts';
export type { LvcType } from './service/lvcs/type-tally.ts';
export type { SentenceImportOptions, SentenceImportReport } from './service/models/import-sentences.ts';
export { resetModel } from './service/models/reset-model.ts';
export type { Stage } from './service/pipeline.ts';
export {
  type ExplainOptions,
  type Explanation,
  explain,
  listLemmas,
  type ModelSummary,
} from './service/senses/explain.ts';
export type { LemmaReport } from './service/senses/import-report.ts';
export type { InventoryEntry } from './service/senses/inventory.ts';
export { type TrainingReport, type TrainSensesOptions, trainSenses } from './service/senses/train-senses.ts';
export { type TagOptions, tag, tagSentences } from './service/tag.ts';
export { type CopyOptions, type CopyReport, copyStore } from './service/transfer/copy-store.ts';
export {
  type EvaluateGrammarOptions,
  evaluateGrammar,
  type GrammarReport,
} from './service/treebank/evaluate-grammar.ts';
export { trainGrammar } from './service/treebank/train-grammar.ts';
export { StorageError } from './storage/errors.ts';
export type { Store } from './storage/store.ts';
