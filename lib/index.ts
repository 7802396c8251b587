export { InputError, LimitError } from './document/errors.ts';
export type { SenseLine } from './document/sense-line.ts';
export type * from './formats/json.ts';
export { readInventory, readSenseLines, type SenseLineOptions } from './formats/sense-lines.ts';
export type { LineMode } from './grammar/tokeniser/segment.ts';
export { LANGUAGE_CODES, type LanguageCode } from './languages/index.ts';
export type { Method } from './senses/settings.ts';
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
export { type TagOptions, tag } from './service/tag.ts';
export type { Store } from './storage/store.ts';
