import { MAX_SENTENCE_TOKENS } from '../../document/sentence.ts';
import { isBlank, withoutBom } from '../scanner.ts';
import type { ColumnScanner, LineKind } from './dialect.ts';

/** A tag fills its line. `<`, `<3` and `<b>` with cells after it are words. */
const TAG = /^<(?:(\/?[\p{L}_][\p{L}\d_:.-]*)(?:\/| .*|\t[\w-]+=.*)?|[?!][^\t]+)>$/su;
const KINDS: ReadonlyMap<string, LineKind> = new Map([
  ['doc', 'document'],
  ['text', 'document'],
  ['p', 'paragraph'],
  ['g', 'glue'],
]);
const BOUNDARIES: ReadonlySet<string> = new Set(
  ['s', 'p', 'head', 'doc', 'text'].flatMap((name) => [name, `/${name}`]),
);
const FINAL_MARK = /^[.!?…]+(?:\t|$)/;
const CLOSING_MARK = /^["'”’»)\]](?:\t|$)/;
const SENTENCE_START = /^[\p{Lu}\d„“(–—-]/u;

/** The name of the tag on a line, in lower case and with its `/`; '' for a comment; undefined for a word. */
function tagOf(line: string): string | undefined {
  const first = line.charCodeAt(0);
  if (first > 0x20 && first !== 0x3c && first !== 0xfeff) return undefined;
  const text = line.trim();
  const match = text.includes('>\t') ? null : TAG.exec(text);
  return match ? (match[1]?.toLowerCase() ?? '') : undefined;
}

export class VerticalScanner implements ColumnScanner {
  kind: LineKind = 'other';
  /** The first word's line, which shows the columns. */
  header: string | undefined;
  private words = 0;
  private inSentenceTag = false;
  private afterFinalMark = false;

  constructor(header?: string) {
    this.header = header;
  }

  get isWord(): boolean {
    return this.kind === 'word';
  }

  cutsBefore(line: string): boolean {
    if (isBlank(line)) {
      this.kind = 'other';
      return !this.inSentenceTag && this.endSentence();
    }
    const tag = tagOf(line);
    if (tag === undefined) return this.readWord(line);
    this.kind = KINDS.get(tag) ?? 'other';
    if (!BOUNDARIES.has(tag)) return false;
    this.inSentenceTag = tag === 's';
    return this.endSentence();
  }

  private endSentence(): boolean {
    const hadWords = this.words > 0;
    this.words = 0;
    this.afterFinalMark = false;
    return hadWords;
  }

  /** Outside `<s>`, punctuation ends sentences. */
  private readWord(line: string): boolean {
    const glued = this.kind === 'glue';
    this.kind = 'word';
    this.header ??= withoutBom(line);
    let cuts = false;
    if (!this.inSentenceTag) {
      cuts = this.words >= MAX_SENTENCE_TOKENS || (this.afterFinalMark && !glued && SENTENCE_START.test(line));
      if (cuts) this.endSentence();
      this.afterFinalMark = FINAL_MARK.test(line) || (this.afterFinalMark && CLOSING_MARK.test(line));
    }
    this.words++;
    return cuts;
  }
}
