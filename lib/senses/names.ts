import { Pos } from '../document/tag.ts';
import type { Token } from '../document/token.ts';

/**
 * Whether a word that is spelt like a common noun is somebody's name. A capitalised noun that keeps its sense has an
 * article or a modifier (`a Nap`, `Jogi Kar`); a surname stands bare (`Nap úr`) or leads into a name (`Szél Anna`).
 */
export function isPersonalName(tokens: readonly Token[], at: number): boolean {
  const { tag, text, lemma } = tokens[at];
  const before = at > 0 ? tokens[at - 1].tag.pos : 0;
  const leadsIntoName = at + 1 < tokens.length && tokens[at + 1].tag.pos === Pos.PROPN;
  if (tag.pos === Pos.PROPN) {
    return leadsIntoName || (before !== Pos.DET && before !== Pos.ADJ && before !== Pos.PROPN);
  }
  if (!leadsIntoName || tag.pos !== Pos.NOUN || before === Pos.DET) return false;
  // At the start of a sentence the tagger easily takes a surname for the common word.
  return text.length === lemma?.length && text[0] !== text[0].toLowerCase();
}
