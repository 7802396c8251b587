import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { Parser } from 'htmlparser2';
import { sentenceOfForms } from '../../lib/document/sentence.ts';
import { Context } from '../../lib/senses/context.ts';
import type { SenseExample } from '../../lib/senses/examples.ts';
import type { Grammar } from '../../lib/service/grammar.ts';

const UPOS_OF_TYPE: Readonly<Record<string, string>> = { 1: 'NOUN', 2: 'VERB', 3: 'ADJ', 5: 'ADJ' };
const QUOTES = ['``', "''"];

interface Word {
  form: string;
  readonly attributes: Readonly<Record<string, string>>;
}

export async function readSemCorDocuments(corpora: string): Promise<Map<string, Word[][]>> {
  const documents = new Map<string, Word[][]>();
  let sentences: Word[][] = [];
  let word: Word | undefined;
  const parser = new Parser({
    onopentag(name: string, attributes: Record<string, string>): void {
      if (name === 'context') {
        sentences = [];
        documents.set(attributes.filename, sentences);
      } else if (name === 's') sentences.push([]);
      else if (name === 'wf' || name === 'punc') {
        word = { form: '', attributes };
        sentences.at(-1)?.push(word);
      }
    },
    ontext(text: string): void {
      if (word) word.form += text;
    },
    onclosetag(): void {
      word = undefined;
    },
  });
  parser.end(gunzipSync(await readFile(join(corpora, 'senses', 'en-semcor', 'semcor3.0.sgml.gz'))).toString('latin1'));
  return documents;
}

export const partsOf = ({ form }: Word): string[] => (QUOTES.includes(form) ? ['"'] : form.split('_').filter(Boolean));

/**
 * SemCor's examples under names such as `bank NOUN`, each labelled with its WordNet sense key. A word counts only if
 * it has one sense, is no part of a phrase or name, and our tagger would send it to that model.
 */
export async function readSemCor(corpora: string, grammar: Grammar): Promise<Map<string, SenseExample[]>> {
  const examples = new Map<string, SenseExample[]>();
  for (const [source, sentences] of await readSemCorDocuments(corpora)) {
    const context = new Context();
    for (const words of sentences) {
      const analysed = sentenceOfForms(words.flatMap(partsOf));
      grammar.analyse(analysed);
      const sentence = context.append(analysed);
      let next = sentence.start;
      for (const word of words) {
        const position = next;
        next += partsOf(word).length;
        const { lemma, lexsn, pn } = word.attributes;
        if (!lexsn || lexsn.includes(';') || pn || next !== position + 1) continue;
        const token = context.tokenAt(position);
        if (token.lemma?.toLowerCase() !== lemma || token.upos !== UPOS_OF_TYPE[lexsn[0]]) continue;
        const name = `${lemma} ${token.upos}`;
        if (!examples.has(name)) examples.set(name, []);
        const place = { position, sentence, document: context.document };
        examples.get(name)?.push({ context, place, sense: `${lemma}%${lexsn}`, source });
      }
    }
  }
  return examples;
}
