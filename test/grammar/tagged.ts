import { sentenceOfForms } from '../../lib/document/sentence.ts';
import { createTag } from '../../lib/document/tag.ts';
import { hashLexeme } from '../../lib/document/token.ts';

const TAGS: Record<string, [string, string, boolean?]> = {
  V: ['VERB', 'VerbForm=Fin'],
  Imp: ['VERB', 'Mood=Imp|VerbForm=Fin'],
  Inf: ['VERB', 'VerbForm=Inf'],
  Conv: ['ADV', 'VerbForm=Conv'],
  Part: ['ADJ', 'Case=Nom|VerbForm=PartPres'],
  Pv: ['ADV', '', true],
  Acc: ['NOUN', 'Case=Acc'],
  Ine: ['NOUN', 'Case=Ine'],
};

/** A sentence written as `form/TAG/lemma`. A bare form is an adverb or punctuation, and is its own lemma. */
export function tagged(text: string) {
  const words = text.split(' ').map((word) => word.split('/'));
  const sentence = sentenceOfForms(words.map(([form]) => form));
  words.forEach(([form, name = /\p{L}/u.test(form) ? 'ADV' : 'PUNCT', lemma = form], at) => {
    const [upos, feats, preverb] = TAGS[name] ?? [name, ''];
    const tag = createTag(upos, feats, preverb);
    Object.assign(sentence.tokens[at], { lemma, upos, feats, tag, lexemeHash: hashLexeme(lemma) });
  });
  return sentence;
}
