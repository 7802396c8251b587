import { LRUCache } from 'lru-cache';
import { InputError } from '../../document/errors.ts';
import type { Sentence } from '../../document/sentence.ts';
import { createTag, type Tag } from '../../document/tag.ts';
import { hashLexeme, lexemeOf } from '../../document/token.ts';
import type { Analyser } from './analyser.ts';

const QUOTED_TOKENS = 8;
const tags = new LRUCache<string, Tag>({ max: 4096 });

/** Stands in for the grammar of a language that has none: the input must bring its own analysis. */
export function givenAnalysis(lang: string): Analyser {
  const lacking = (what: string, { tokens }: Sentence): InputError => {
    const start = tokens.slice(0, QUOTED_TOKENS).map(({ text }) => text);
    return new InputError(
      `The sentence "${start.join(' ')}" lacks ${what}, and there is no grammar for "${lang}" to predict them. ` +
        `Fill them in, or run "lexema train grammar --lang ${lang}" on a treebank.`,
    );
  };
  return {
    version: 'given',
    parserVersion: 'given',
    analyse(sentence: Sentence): void {
      // Treebanks leave out the lemma of a word here and there.
      if (!sentence.tokens.some(({ lemma, text }) => lemma !== undefined || text === '_'))
        throw lacking('lemmas', sentence);
      for (const token of sentence.tokens) {
        if (token.upos === undefined) throw lacking('UD tags', sentence);
        token.lemmaGiven = true;
        token.feats ??= '';
        token.formHash = hashLexeme(token.text);
        token.lexemeHash = hashLexeme(lexemeOf(token));
        const key = `${token.upos} ${token.feats}`;
        token.tag = tags.get(key) ?? createTag(token.upos, token.feats);
        tags.set(key, token.tag);
      }
    },
    parse(sentence: Sentence): void {
      if (!hasTree(sentence)) throw lacking('UD heads and relations', sentence);
    },
  };
}

export function hasTree({ tokens }: Sentence): boolean {
  return tokens.every(({ head, deprel }) => head !== undefined && deprel !== undefined);
}
