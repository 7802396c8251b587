export { InputError, LimitError } from './document/errors.ts';
export type * from './formats/json.ts';
export type { LineMode } from './grammar/tokeniser/segment.ts';
export { LANGUAGE_CODES, type LanguageCode } from './languages/index.ts';
export type { Stage } from './service/pipeline.ts';
export { type TagOptions, tag } from './service/tag.ts';
