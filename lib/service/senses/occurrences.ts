import type { SenseLine } from '../../document/sense-line.ts';
import type { SentenceBatches } from '../../document/sentence.ts';
import type { Token } from '../../document/token.ts';
import { Context, type Place } from '../../senses/context.ts';
import { MAX_WINDOW } from '../../senses/features.ts';

const WORDS_A_SIDE = 50;

/** Visits each wanted word of a tagged stream once its context has arrived, and keeps no more text than that needs. */
export async function visitOccurrences(
  batches: SentenceBatches,
  isWanted: (tokens: readonly Token[], at: number) => boolean,
  visit: (context: Context, place: Place) => void,
): Promise<void> {
  const context = new Context();
  const open: Place[] = [];
  for await (const batch of batches) {
    for (const sentence of batch) {
      const span = context.append(sentence);
      const { tokens } = sentence;
      for (let at = 0; at < tokens.length; at++) {
        if (isWanted(tokens, at)) open.push({ position: span.start + at, sentence: span, document: context.document });
      }
    }
    const waiting = open.findIndex(({ position }) => position + MAX_WINDOW >= context.end);
    for (const place of open.splice(0, waiting < 0 ? open.length : waiting)) visit(context, place);
    context.forgetBefore(
      Math.min(open[0]?.sentence.start ?? context.end, (open[0]?.position ?? context.end) - MAX_WINDOW),
    );
  }
  for (const place of open) visit(context, place);
}

/** The raw text round a word, within its document. */
export function textAround(
  context: Context,
  { position, document }: Place,
): Pick<SenseLine, 'left' | 'keyword' | 'right'> {
  const spell = (start: number, end: number): string =>
    context.tokens
      .slice(start - context.first, end - context.first)
      .map(({ text, spaceAfter }) => (spaceAfter ? `${text} ` : text))
      .join('');
  const before = spell(Math.max(document.start, position - MAX_WINDOW), position);
  const { text: keyword, spaceAfter } = context.tokenAt(position);
  const after = spell(position + 1, Math.min(document.end, position + 1 + MAX_WINDOW));
  const left = before
    .split(/(?<= )/)
    .slice(-WORDS_A_SIDE)
    .join('');
  const right = after.split(' ').slice(0, WORDS_A_SIDE).join(' ');
  return { left, keyword, right: (spaceAfter ? ` ${right}` : right).trimEnd() };
}
