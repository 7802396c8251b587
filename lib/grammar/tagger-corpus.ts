import type { Token } from '../document/token.ts';
import type { GrammarRules } from '../languages/grammar-rules.ts';
import type { Entry } from './morphology/build-lexicon.ts';
import type { LexiconData } from './morphology/lexicon.ts';
import { formatRule, type Rule, ruleBetween } from './morphology/rule.ts';
import { cleanSpelling } from './morphology/spelling.ts';

/** A word of a treebank, as the tagger learns from it. */
export interface LabelledWord {
  readonly form: string;
  readonly lemma: string;
  readonly upos: string;
  readonly feats: string;
  readonly preverb: boolean;
}

export interface TaggerCorpus {
  readonly tags: LexiconData['tags'];
  readonly sentences: readonly (readonly Entry[])[];
}

export function labelledWord(token: Token, preverb: boolean): LabelledWord {
  const { text, lemma, upos, feats } = token;
  return { form: text, lemma: lemma ?? text, upos: upos ?? 'X', feats: feats ?? '', preverb };
}

/** UD orders features alphabetically, without regard to case; treebanks do not always. */
function sortFeatures(feats: string): string {
  const name = (pair: string): string => pair.slice(0, pair.indexOf('=')).toLowerCase();
  return feats
    .split('|')
    .sort((a, b) => (name(a) < name(b) ? -1 : 1))
    .join('|');
}

function intern<Value>(table: Map<string, Value>, key: string, create: () => Value): Value {
  const value = table.get(key) ?? create();
  table.set(key, value);
  return value;
}

/** Numbers the tags by frequency, and turns each word into a shared Entry. */
export function encodeCorpus(sentences: readonly (readonly LabelledWord[])[], rules: GrammarRules): TaggerCorpus {
  type TagUse = { tag: LexiconData['tags'][number]; count: number; id: number };
  const uses = new Map<string, TagUse>();
  const usesAsWritten = new Map<string, TagUse>();
  const useOf = ({ upos, feats, preverb }: LabelledWord): TagUse =>
    intern(usesAsWritten, `${upos} ${feats} ${preverb}`, () => {
      const tag = [upos, sortFeatures(feats), preverb] as const;
      return intern(uses, tag.join(' '), () => ({ tag, count: 0, id: 0 }));
    });
  const usesOfSentence = sentences.map((sentence) => sentence.map(useOf));
  for (const use of usesOfSentence.flat()) use.count++;
  const ranked = [...uses.values()].sort((a, b) => b.count - a.count);
  for (const [id, use] of ranked.entries()) use.id = id;

  const entries = new Map<string, Entry>();
  const sharedRules = new Map<string, Rule>();
  const entryOf = (word: LabelledWord, tagId: number): Entry => {
    const form = cleanSpelling(word.form, rules);
    const lemma = cleanSpelling(word.lemma, rules);
    return intern(entries, `${form}\t${lemma}\t${tagId}`, () => {
      const rule = ruleBetween(form, lemma, tagId, rules.inflectionalPrefixes);
      return { form, rule: intern(sharedRules, formatRule(rule), () => rule) };
    });
  };
  return {
    tags: ranked.map(({ tag }) => tag),
    sentences: sentences.map((sentence, s) => sentence.map((word, w) => entryOf(word, usesOfSentence[s][w].id))),
  };
}
