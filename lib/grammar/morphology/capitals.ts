import { hashText } from '../../document/hash.ts';
import { Pos, type Tag } from '../../document/tag.ts';
import { attestation, capitalisedFrequency, lowerCaseFrequency } from './lemma-facts.ts';
import type { Lexicon } from './lexicon.ts';
import { capitalise } from './spelling.ts';

/** A lone word in capitals that is no longer than this is taken for an acronym. */
const MAX_ACRONYM = 4;
/** Common words also turn up capitalised, in names and at the start of a sentence. */
const LOWER_CASE_BONUS = 6;

export interface Spellings {
  readonly lexicon: Lexicon;
  bestReading(form: string): { readonly tag: Tag; readonly lemmaHash: number };
}

function usualSpelling(form: string, lowerIfUnknown: boolean, spellings: Spellings): string {
  const { lexicon } = spellings;
  const lower = form.toLowerCase();
  const titled = capitalise(lower);
  const hyphen = form.lastIndexOf('-');
  const suffixed = hyphen > 0 ? form.slice(0, hyphen) + form.slice(hyphen).toLowerCase() : form;
  const options = [lower, titled, suffixed, form];
  const counts = options.map((option) => lexicon.countOf(option));
  counts[0] *= LOWER_CASE_BONUS;
  const most = Math.max(...counts);
  if (most > 0) return options[counts.indexOf(most)];
  if (hyphen > 0 && lexicon.countOf(form.slice(0, hyphen)) > 0) return suffixed;
  if (form.length < MAX_ACRONYM) return form;

  const facts = lexicon.factsOf(hashText(lower));
  if (lowerCaseFrequency(facts) > 0 && lowerCaseFrequency(facts) >= capitalisedFrequency(facts)) return lower;
  const support = (option: string): number => {
    const { lemmaHash, tag } = spellings.bestReading(option);
    const isName = tag.pos === Pos.PROPN;
    return isName === (option === titled) ? attestation(lexicon.factsOf(lemmaHash), tag.pos) : 0;
  };
  if (support(titled) > support(lower)) return titled;
  if (support(lower) > 0) return lower;
  if (capitalisedFrequency(facts) > 0) return titled;
  return lowerIfUnknown ? lower : form;
}

export interface CasedWord {
  readonly form: string;
  /** It has no lower-case letter. */
  readonly loud: boolean;
}

/** How the word at `position`, among a sentence's words that have letters, would be written if not in capitals. */
export function restoreCase(
  words: readonly CasedWord[],
  position: number,
  allLoud: boolean,
  spellings: Spellings,
): string {
  const { form } = words[position];
  const isLoudWord = (at: number): boolean =>
    at >= 0 && at < words.length && words[at].loud && words[at].form.length > 1;
  const shouted = allLoud || isLoudWord(position - 1) || isLoudWord(position + 1);
  // Beside ordinary words, a short form in capitals is usually meant so: "the US DOJ".
  if (!allLoud && form.length <= MAX_ACRONYM && (!shouted || spellings.lexicon.countOf(form) > 2)) return form;
  const usual = usualSpelling(form, shouted && form.length > MAX_ACRONYM, spellings);
  return position === 0 ? capitalise(usual) : usual;
}
