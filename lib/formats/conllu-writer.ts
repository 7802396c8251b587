import type { Sentence } from '../document/sentence.ts';
import { ByteSink } from './byte-sink.ts';
import { columnSourceOf } from './columns/source.ts';
import { toConlluSource } from './columns/to-conllu.ts';
import { CONLLU_LAYOUT, CUPT_LAYOUT, conlluSourceOf, type Layout } from './conllu/source.ts';
import { type Conversion, planConversion, writeKeptSentence } from './conllu/write-kept.ts';
import { writePlainSentence } from './conllu/write-plain.ts';
import type { Writer, WriterOptions } from './writer.ts';

function headerOf(layout: Layout): string {
  return `# global.columns = ${layout.names.join(' ')}\n`;
}

export function createConlluWriter(dialect: 'conllu' | 'cupt', options?: Partial<WriterOptions>): Writer {
  const cupt = dialect === 'cupt';
  const plainLayout = cupt ? CUPT_LAYOUT : CONLLU_LAYOUT;
  const sink = new ByteSink();
  let conversion: Conversion | undefined;
  let headerInForce = headerOf(CONLLU_LAYOUT);
  let count = options?.sentencesBefore ?? 0;

  /** Inputs with different columns may follow one another, so a header is written wherever they change. */
  function headerFor({ from, to }: Conversion): string {
    const header = headerOf(to);
    const inputHadIt = count === 1 && from !== CONLLU_LAYOUT && from.mwe < 0;
    if (header === headerInForce && !inputHadIt) return '';
    headerInForce = header;
    return header;
  }

  function write(sentence: Sentence): void {
    if (sentence.tokens.length === 0) return;
    count++;
    const columns = columnSourceOf(sentence);
    const source = columns ? toConlluSource(sentence, columns, count, cupt) : conlluSourceOf(sentence);
    const layout = source?.layout ?? plainLayout;
    if (conversion?.from !== layout) {
      conversion = planConversion(layout, cupt, options);
      sink.text(headerFor(conversion));
    }
    if (source) writeKeptSentence(sink, sentence, source, conversion);
    else writePlainSentence(sink, sentence, count, cupt);
  }

  return async function* (batches) {
    for await (const batch of batches) {
      for (const sentence of batch) write(sentence);
      yield sink.take();
    }
  };
}
