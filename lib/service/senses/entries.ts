import type { CatalogueEntry } from '../../senses/catalogue.ts';
import { byFrequency } from '../group.ts';
import type { CheckedLine } from './check-keywords.ts';
import { foldName } from './lemma-names.ts';

/** A model also serves a part of speech that the tagger gives to this share of its keywords. */
const OTHER_POS_SHARE = 0.1;

/** A bundled model that goes by spellings also takes those that the user has labelled. */
export function extendedEntry(entry: CatalogueEntry, lines: readonly CheckedLine[]): CatalogueEntry {
  if (!entry.spellings) return entry;
  return { ...entry, spellings: [...new Set([...entry.spellings, ...lines.map(({ keyword }) => foldName(keyword))])] };
}

/** Adds the parts of speech that the tagger gives to the keywords, unless another model has them. */
export function ownEntry(
  entry: CatalogueEntry,
  lines: readonly CheckedLine[],
  taken: readonly CatalogueEntry[],
): CatalogueEntry {
  const { name, lexemes } = entry;
  const rivals = taken.filter((other) => other.name !== name && other.lexemes.some((one) => lexemes.includes(one)));
  const readings = lines
    .filter(({ tagged }) => lexemes.includes(tagged.lexeme))
    .filter(({ pos, tagged }) => !pos || (pos === 'VERB') === (tagged.upos === 'VERB'))
    .map(({ tagged }) => tagged.upos);
  const others = byFrequency(readings)
    .filter((upos) => readings.filter((reading) => reading === upos).length >= OTHER_POS_SHARE * readings.length)
    .filter((upos) => !rivals.some((rival) => rival.upos.includes(upos)));
  // A bundled homograph goes by its spelling under any part of speech; the user's own senses go by the lexeme.
  const stated = entry.spellings ? byFrequency(lines.map(({ pos, tagged }) => pos ?? tagged.upos)) : entry.upos;
  return { name, lexemes, upos: [...new Set([...stated, ...others])] };
}
