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
  /\.(?=(?:com|org|net|edu|gov|info|io|hu|eu|uk|docx?|xlsx?|pptx?|pdf|txt|csv|html?|php|jpe?g|png|gif|zip|exe|js)(?![\p{L}\p{M}]))/u,
  /(?<=[a-z])\.(?=[a-z\d-]{1,63}\.[a-z]{2})|(?<=[a-z]\.[a-z\d-]{2,63})\.(?=[a-z]{2})/u,
  /(?<=(?:^|\.)(?:\p{L}\p{M}?){1,2})\.(?=\p{L}\p{M}?\p{Ll}?\.)/u,
  /(?<=(?:^|\.)\p{L}\p{M}?)\.(?=\p{L}\p{M}?(?![\p{L}\p{M}]))/u,
  /(?<=[A-Z])\.(?=(?:COM|ORG|NET|HU|DOC|XLS|PDF)(?![\p{L}\p{M}]))|(?<=^Ph)\.(?=D)/u,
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
