import { sentenceInCodePoints, toTaggedSentence } from './json.ts';
import type { Writer, WriterOptions } from './writer.ts';

/** Evidence never lies this many sentences back, so the index may forget what does. */
const SENTENCES_KEPT = 4096;

/** Writes one line for each input: the document that `toTaggedText` gives, without holding it. */
export function createJsonWriter({ lang, models }: WriterOptions): Writer {
  return async function* (batches, codePoints) {
    let text = `{"lang":${JSON.stringify(lang)},"models":${JSON.stringify(models)},"sentences":[`;
    let count = 0;
    let checkpoint = 0;
    for await (const batch of batches) {
      for (const sentence of batch) {
        if (sentence.tokens.length === 0) continue;
        const tagged = toTaggedSentence(sentence);
        if (count++ > 0) text += ',';
        text += JSON.stringify(codePoints ? sentenceInCodePoints(tagged, codePoints) : tagged);
        if (count % SENTENCES_KEPT === 0) {
          codePoints?.forgetBefore(checkpoint);
          checkpoint = tagged.start;
        }
      }
      yield text;
      text = '';
    }
    yield `${text}]}\n`;
  };
}
