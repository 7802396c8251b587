import { InputError } from '../document/errors.ts';
import { english } from './en/index.ts';
import { hungarian } from './hu/index.ts';
import type { Language } from './language.ts';
import { otherLanguage } from './other.ts';

export const LANGUAGE_CODES = ['hu', 'en'] as const;
export type LanguageCode = (typeof LANGUAGE_CODES)[number];

const LANGUAGES: readonly Language[] = [hungarian, english];

export function languageOf(code: string): Language {
  const language = LANGUAGES.find((candidate) => candidate.code === code);
  if (!language) throw new InputError(`Unknown language "${code}". Use ${LANGUAGE_CODES.join(' or ')}.`);
  return language;
}

export function isBundled(code: string): boolean {
  return LANGUAGES.some((language) => language.code === code);
}

/** A bundled language, or any other whose code is well formed: `de`, `grc`, `pt-br`. */
export function anyLanguage(code: string): Language {
  if (isBundled(code)) return languageOf(code);
  if (typeof code === 'string' && /^[a-z]{2,3}(-[a-z0-9]{2,8}){0,2}$/.test(code)) return otherLanguage(code);
  throw new InputError(
    `Unknown language "${code}". Use ${LANGUAGE_CODES.join(' or ')}, or a code such as de for a model of your own.`,
  );
}

export function refuseRawText(code: string): void {
  if (isBundled(code)) return;
  throw new InputError(
    `Unknown language "${code}" for raw text. Use ${LANGUAGE_CODES.join(' or ')}. ` +
      'Any other language needs CoNLL-U or cupt input, and a model that you have trained.',
  );
}
