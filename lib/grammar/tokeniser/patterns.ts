import type { TokenisingRules } from '../../languages/tokenising-rules.ts';
import { INVISIBLES, SPACES } from './characters.ts';

const LETTER = `[\\p{L}\\p{N}\\p{M}${INVISIBLES}]`;
const ADDRESS_PART = `[^${SPACES}<>"“”„«»()\\[\\]]`;
const BRACKETED = `\\(${ADDRESS_PART}*\\)`;

const URL = `(?:(?:https?|ftp|file|HTTPS?)://|(?:www|WWW)\\.|mailto:)(?:${ADDRESS_PART}|${BRACKETED})+(?<![.,;:!?'’…])`;
const EMAIL = `[\\p{L}\\d][\\p{L}\\p{M}\\w.+-]{0,63}@${LETTER}+(?:[.-]${LETTER}+)*`;
const HANDLE = `[@#]\\p{L}(?:${LETTER}|_)*`;

const PICTOGRAPH = '\\p{Extended_Pictographic}[\\p{Emoji_Modifier}\\p{M}\\u{e0020}-\\u{e007f}]*';
const EMOJI = `${PICTOGRAPH}(?:\\u200d${PICTOGRAPH})*|\\p{Regional_Indicator}{2}|[#*]\\ufe0f?\\u20e3`;
const EMOTICON = `(?:[:;]-?(?:\\)+|\\(+|[DPp])|=\\)|\\^_*\\^|<3)(?!${LETTER}|["„“])`;

/** Matches a token that is an emoji or an emoticon. */
export const FACE: RegExp = new RegExp(`^(?:${EMOJI}|${EMOTICON})`, 'u');

const MARKS = `\\.{2,}|[!?]+|-+|_+|=+|\\*+|<+|>+|~+|\\++|\\$+|''|\`\`|’’|‘’|[^]\\p{M}*`;

const JOINERS: readonly RegExp[] = [
  /['’`´&]|_+/u,
  /(?<=\d)[.,:](?=\d)/u,
  // Domains, file names and initials, but not a full stop that lacks its space.
  /(?<!\d)\.(?=[a-z]{2,4}(?![\p{L}\p{M}])|\p{L}\p{Ll}?\.|[a-z\d-]+\.[a-z])/u,
  /(?<=(?:^|\.)\p{L})\.(?=\p{L}(?![\p{L}\p{M}]))/u,
  /(?<=\p{Lu})\.(?=[A-Z]{2,3}(?![\p{L}\p{M}]))|(?<=^Ph)\.(?=D)/u,
];

function anyOf(patterns: readonly RegExp[]): string {
  return patterns.map((pattern) => pattern.source).join('|');
}

/** Each pattern is sticky, for a text that starts at the token. */
export interface TokenPatterns {
  readonly shape: RegExp;
  readonly word: RegExp;
  /** Matches whatever the others do not. */
  readonly mark: RegExp;
}

export function compilePatterns(rules: TokenisingRules): TokenPatterns {
  const joiner = anyOf([...JOINERS, ...rules.joiners]);
  return {
    shape: new RegExp(`${URL}|${EMAIL}|${HANDLE}|${EMOJI}|${EMOTICON}|${anyOf(rules.shapes)}`, 'uy'),
    word: new RegExp(`${LETTER}+(?:(?:${joiner})${LETTER}+)*(?:${anyOf(rules.tails)})?`, 'uy'),
    mark: new RegExp(MARKS, 'uy'),
  };
}
