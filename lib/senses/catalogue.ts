import { mix } from '../document/hash.ts';
import { posNumber } from '../document/tag.ts';
import { hashLexeme, lexemeOf, type Token } from '../document/token.ts';
import { buildIndex, type HashIndex, lookUp } from '../learning/hash-index.ts';
import type { SenseModel } from './model.ts';

/** Which words a model is for. */
export interface CatalogueEntry {
  /** Unique within a language. */
  readonly name: string;
  /** In lower case. More than one makes a set. */
  readonly lexemes: readonly string[];
  readonly upos: readonly string[];
  /** In lower case. If given, the model is for these forms, however they are tagged, and for no others. */
  readonly spellings?: readonly string[];
}

/** Where models come from. A source may wrap another, and answer for some of its names. */
export interface SenseSource {
  readonly entries: readonly CatalogueEntry[];
  /** The models of these entries, in the same order. */
  load(names: readonly string[]): Promise<SenseModel[]>;
}

export class Catalogue {
  private readonly entries: readonly CatalogueEntry[];
  private readonly index: HashIndex;
  private readonly spellingIndex: HashIndex | undefined;

  /** Where two entries claim a word, the later one has it. */
  constructor(entries: readonly CatalogueEntry[]) {
    const keys = new Map<number, number>();
    const spellingKeys = new Map<number, number>();
    entries.forEach(({ lexemes, upos, spellings }, entry) => {
      if (spellings) for (const spelling of spellings) spellingKeys.set(hashLexeme(spelling), entry);
      else
        for (const lexeme of lexemes) for (const pos of upos) keys.set(mix(hashLexeme(lexeme), posNumber(pos)), entry);
    });
    this.entries = entries;
    this.index = buildIndex(keys);
    this.spellingIndex = spellingKeys.size > 0 ? buildIndex(spellingKeys) : undefined;
  }

  entryOf(token: Token): CatalogueEntry | undefined {
    const found = lookUp(this.index, mix(token.lexemeHash, token.tag.pos));
    const spelt = this.spellingIndex ? lookUp(this.spellingIndex, token.formHash) : -1;
    if (spelt > found && this.entries[spelt].spellings?.includes(token.form.toLowerCase())) return this.entries[spelt];
    if (found < 0) return undefined;
    // Among a corpus's millions of lexemes, some share a hash with one of ours.
    const entry = this.entries[found];
    const lexeme = lexemeOf(token);
    return entry.lexemes.includes(lexeme) || entry.lexemes.includes(lexeme.normalize().toLowerCase())
      ? entry
      : undefined;
  }
}
