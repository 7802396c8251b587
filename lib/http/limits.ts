import { LimitError } from '../document/errors.ts';
import { type LineMode, segment } from '../grammar/tokeniser/segment.ts';
import { languageOf } from '../languages/index.ts';

export const LIMITS = {
  /** Room for the longest text with every character escaped. */
  bodyBytes: 1_000_000,
  characters: 100_000,
  tokens: 10_000,
  tokensWithEvidence: 2_000,
  /** Lambda's 6 MiB, less room for headers. */
  answerBytes: 6_200_000,
} as const;

const REMEDY = 'Send it in parts, cut at paragraph breaks, or use the lexema command, which has no limit.';

interface TextToTag {
  readonly lang: string;
  readonly text: string;
  readonly lines?: LineMode;
  readonly evidence?: boolean;
}

function refuseOver(count: number, limit: number, unit: string): void {
  if (count > limit) throw new LimitError(`The text has ${count} ${unit}; the limit is ${limit}. ${REMEDY}`);
}

/** The answer grows with the tokens, and counting them costs little beside tagging. */
export function checkTextSize({ lang, text, lines, evidence }: TextToTag): void {
  refuseOver(text.length, LIMITS.characters, 'characters');
  const limit = evidence ? LIMITS.tokensWithEvidence : LIMITS.tokens;
  if (text.length <= limit) return;
  const tokens = segment(text, languageOf(lang), lines).reduce((sum, sentence) => sum + sentence.tokens.length, 0);
  refuseOver(tokens, limit, evidence ? 'tokens and asks for evidence' : 'tokens');
}

/** The last guard, for models with many senses or long glosses. Lambda counts the body escaped once more. */
export function checkAnswerSize(json: string): void {
  if (Buffer.byteLength(JSON.stringify(json)) > LIMITS.answerBytes) {
    throw new LimitError(`The answer for this text would be over ${LIMITS.answerBytes} bytes. ${REMEDY}`);
  }
}
