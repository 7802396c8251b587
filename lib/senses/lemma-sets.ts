import { LRUCache } from 'lru-cache';
import { lexemeOf, setLexeme, type Token } from '../document/token.ts';
import type { CatalogueEntry } from './catalogue.ts';

export interface Lemmatiser {
  /** Every dictionary lemma that the form may belong to. */
  lemmasOf(form: string): readonly { readonly lemma: string; readonly upos: string }[];
}

/** The detached preverb in a token's lexeme, or ''. Undefined if the lexeme is not made from the lemma. */
function preverbOf({ lexeme, lemma = '' }: Token): string | undefined {
  if (lexeme === undefined) return '';
  return lexeme.endsWith(lemma.toLowerCase()) ? lexeme.slice(0, lexeme.length - lemma.length) : undefined;
}

/** Says which members of a set such as `bán/bánik` a token may be. */
export class SetMembers {
  private readonly lemmas: LRUCache<string, ReadonlySet<string>>;

  constructor(lemmatiser: Lemmatiser) {
    this.lemmas = new LRUCache<string, ReadonlySet<string>>({
      max: 2000,
      memoMethod: (form) => new Set(lemmatiser.lemmasOf(form).map(({ lemma }) => lemma)),
    });
  }

  of(token: Token, { lexemes }: CatalogueEntry): readonly string[] {
    const own = lexemeOf(token).normalize().toLowerCase();
    const preverb = preverbOf(token);
    // Only the input can have supplied such a lexeme, and that settles the matter.
    if (preverb === undefined) return [own];
    const lemmas = this.lemmas.memo(token.form);
    return lexemes.filter(
      (member) => member === own || (member.startsWith(preverb) && lemmas.has(member.slice(preverb.length))),
    );
  }
}

/** Makes the token a form of this member. A lemma that the input supplied stays, and a preverb stays out of it. */
export function correctLemma(token: Token, member: string): void {
  if (!token.lemmaGiven) token.lemma = member.slice(preverbOf(token)?.length);
  setLexeme(token, member);
}
