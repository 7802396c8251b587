import type { Lvc, Sentence } from '../../document/sentence.ts';
import { unpackStrings } from '../../learning/model-file.ts';
import { dictionaryFinder } from './finders.ts';
import { PaperTagger } from './tagger.ts';
import type { LearntDictionary, PaperResources } from './train.ts';
import { normalise } from './words.ts';

type Tagger = Pick<PaperTagger, 'predict' | 'formOf'>;

/** Also marks the entries that the user's dictionary has and the model has not learnt. Context judges the others. */
export function withOwnEntries(tagger: Tagger, learnt: LearntDictionary, resources: PaperResources): Tagger {
  const { language, lists } = resources;
  if (lists.dictionary.length === 0) return tagger;
  const known = new Set(unpackStrings(learnt.entries));
  const dictionary = lists.dictionary.filter((entry) => !known.has(normalise(entry)));
  if (dictionary.length === 0) return tagger;
  const own = new PaperTagger(dictionaryFinder(learnt, { language, lists: { ...lists, dictionary } }), resources);
  return {
    formOf: (sentence, tokens) => tagger.formOf(sentence, tokens),
    predict(sentence: Sentence): Lvc[] {
      const judged = tagger.predict(sentence);
      const isNew = (lvc: Lvc): boolean => !judged.some(({ tokens }) => tokens.every((at) => lvc.tokens.includes(at)));
      return [...judged, ...own.predict(sentence).filter(isNew)].sort((a, b) => a.tokens[0] - b.tokens[0]);
    },
  };
}
