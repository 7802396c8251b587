import { InputError } from '../../document/errors.ts';
import { lexemeOf, type Token } from '../../document/token.ts';
import { languageOf } from '../../languages/index.ts';
import type { CatalogueEntry } from '../../senses/catalogue.ts';
import { keywordOf } from '../../senses/examples.ts';
import type { Grammar } from '../grammar.ts';
import { counted, firstFew, withoutAccents } from '../wording.ts';
import type { LabelledLine, Note } from './labelled-lines.ts';
import { entriesFor, foldName, membersOf } from './lemma-names.ts';
import { exampleOfLine } from './sense-examples.ts';

export interface CheckedLine extends LabelledLine {
  /** The lexemes that its lemma names. */
  readonly members: readonly string[];
  readonly tagged: { readonly lexeme: string; readonly upos: string };
}

/** Characters a side. Enough for the tagger, and far quicker than the whole line. */
const NEAR = 120;

const FAULTS = {
  unrelated: (lines: string): string => `left out ${lines} whose keyword is not a form of the lemma`,
  preverb: (lines: string): string => `left out ${lines} where a detached preverb makes the keyword another lexeme`,
  doubtful: (lines: string): string =>
    `kept ${lines} whose keyword resembles the lemma but is not a form of it that the tagger knows`,
};
type Fault = keyof typeof FAULTS;

function resembles(keyword: string, lexeme: string): boolean {
  const stem = withoutAccents(lexeme).slice(0, Math.min(4, Math.max(2, Math.ceil(lexeme.length / 2))));
  return withoutAccents(keyword).includes(stem);
}

function faultOf(token: Token, keyword: string, lexemes: readonly string[], { tagger }: Grammar): Fault | undefined {
  if (lexemes.includes(foldName(lexemeOf(token)))) return undefined;
  if (token.lexeme !== undefined) return 'preverb';
  if (lexemes.includes(foldName(keyword))) return undefined;
  if (tagger.lemmasOf(token.form).some(({ lemma }) => lexemes.includes(foldName(lemma)))) return undefined;
  return lexemes.some((lexeme) => resembles(keyword, lexeme)) ? 'doubtful' : 'unrelated';
}

/** Keeps the lines whose keyword may be a form of their lemma, and says how the tagger reads it. */
export function checkKeywords(
  lines: readonly LabelledLine[],
  lang: string,
  grammar: Grammar,
  entries: readonly CatalogueEntry[],
  note: Note,
): CheckedLine[] {
  const language = languageOf(lang);
  const fellows = new Map<string, string[]>();
  const faults: Record<Fault, string[]> = { unrelated: [], preverb: [], doubtful: [] };
  const kept = lines.flatMap((line): CheckedLine[] => {
    const { lemma, keyword, location } = line;
    // `km/h` is one word.
    const members = keyword.includes('/') ? [foldName(lemma)] : membersOf(lemma);
    const known = fellows.get(lemma) ?? entriesFor(entries, lemma).flatMap(({ lexemes }) => lexemes);
    fellows.set(lemma, known);
    const near = { ...line, left: line.left.slice(-NEAR), right: line.right.slice(0, NEAR) };
    const example = exampleOfLine(near, language, grammar);
    const token = example && keywordOf(example);
    const fault = token ? faultOf(token, keyword, [...members, ...known], grammar) : 'unrelated';
    if (fault) faults[fault].push(`${location}: "${keyword}" for ${lemma}`);
    if (!token || (fault && fault !== 'doubtful')) return [];
    return [{ ...line, members, tagged: { lexeme: foldName(lexemeOf(token)), upos: token.tag.upos } }];
  });
  if (kept.length === 0) {
    const cases = firstFew([...faults.unrelated, ...faults.preverb]);
    throw new InputError(
      `No line is left to learn from: the keyword is not a form of the lemma (${cases}). Check the columns and the language.`,
    );
  }
  for (const [fault, cases] of Object.entries(faults)) {
    if (cases.length > 0) note(`${FAULTS[fault as Fault](counted(cases.length, 'line'))} (${firstFew(cases)}).`);
  }
  return kept;
}
