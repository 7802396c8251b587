import { InputError } from '../document/errors.ts';
import { english } from './en/index.ts';
import { hungarian } from './hu/index.ts';
import type { Language } from './language.ts';

export const LANGUAGE_CODES = ['hu', 'en'] as const;
export type LanguageCode = (typeof LANGUAGE_CODES)[number];

const LANGUAGES: readonly Language[] = [hungarian, english];

export function languageOf(code: string): Language {
  const language = LANGUAGES.find((candidate) => candidate.code === code);
  if (!language) throw new InputError(`Unknown language "${code}". Use ${LANGUAGE_CODES.join(' or ')}.`);
  return language;
}
