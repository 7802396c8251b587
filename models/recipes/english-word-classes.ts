import { join } from 'node:path';
import { Pos } from '../../lib/document/tag.ts';
import { readSenseLines } from '../../lib/formats/sense-lines.ts';
import { segment } from '../../lib/grammar/tokeniser/segment.ts';
import type { PartlyTagged } from '../../lib/grammar/train-tagger.ts';
import { languageOf } from '../../lib/languages/index.ts';
import { partsOf, readSemCorDocuments } from './semcor.ts';

const NOUN = (1 << Pos.NOUN) | (1 << Pos.PROPN);
const VERB = (1 << Pos.VERB) | (1 << Pos.AUX);
const ADJECTIVE = (1 << Pos.ADJ) | (1 << Pos.PROPN);

/** The sense-tagged corpora and EWT disagree on which participles are verbs, adjectives or nouns. */
const PARTICIPLE = /(ing|ed|en)$/i;
/** WordNet's adjectives include numerals and quantifiers, which UD tags otherwise. */
const NOT_UD_ADJECTIVES = (1 << Pos.NUM) | (1 << Pos.DET) | (1 << Pos.PRON) | (1 << Pos.ADV) | (1 << Pos.ADP);

async function semcorClasses(corpora: string): Promise<PartlyTagged[]> {
  const documents = await readSemCorDocuments(corpora);
  const classOfType: Record<string, number> = {
    1: NOUN | (1 << Pos.NUM) | (1 << Pos.PRON),
    2: VERB,
    3: ADJECTIVE | NOT_UD_ADJECTIVES,
    5: ADJECTIVE | NOT_UD_ADJECTIVES,
  };
  return [...documents.values()].flat().map((sentence) => {
    const words = sentence.flatMap((word) => {
      const parts = partsOf(word).flatMap((part) => part.split(/(?<=\w)(-)(?=\w)/));
      const type = word.attributes.lexsn?.[0] ?? '';
      const isClear = parts.length === 1 && !PARTICIPLE.test(word.form);
      return parts.map((form) => ({ form, classes: isClear ? (classOfType[type] ?? 0) : 0 }));
    });
    return { forms: words.map(({ form }) => form), classes: words.map(({ classes }) => classes) };
  });
}

const CLASSES_OF_LABEL: Record<string, number> = { nou: NOUN, vrb: VERB, adj: ADJECTIVE, 'adj-nou': NOUN | ADJECTIVE };

async function homographClasses(corpora: string): Promise<PartlyTagged[]> {
  const lines = await readSenseLines(join(corpora, 'senses', 'en-homographs', 'train.tsv.gz'), { from: 'homographs' });
  return lines.flatMap(({ left, keyword, right, sense = '' }) => {
    const classes = CLASSES_OF_LABEL[sense.split('_')[1]];
    if (!classes || PARTICIPLE.test(keyword)) return [];
    const tokens = segment(left + keyword + right, languageOf('en')).flatMap((sentence) => sentence.tokens);
    return [
      {
        forms: tokens.map(({ text }) => text),
        classes: tokens.map(({ start }) => (start === left.length ? classes : 0)),
      },
    ];
  });
}

/** Edited text in which nouns, verbs and adjectives are told apart. EWT alone has too few of the rarer uses of a word. */
export async function englishWordClasses(corpora: string): Promise<PartlyTagged[]> {
  return [...(await semcorClasses(corpora)), ...(await homographClasses(corpora))];
}
