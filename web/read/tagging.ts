import { type Client, ProblemError } from '../../lib/client/index.ts';
import type { Lang } from '../app-context.ts';
import type { Evidence, Place, Reading } from './tagged.ts';

/** Either side of a word: as far as its evidence can lie. */
const CONTEXT_TOKENS = 100;

export async function read(client: Client, lang: Lang, text: string): Promise<Reading> {
  try {
    return { text, sentences: (await client.tag({ lang, text, evidence: true })).sentences, hasEvidence: true };
  } catch (error) {
    if (!(error instanceof ProblemError && error.status === 413)) throw error;
    return { text, sentences: (await client.tag({ lang, text })).sentences, hasEvidence: false };
  }
}

/** Where the whole sentences round a word start and end. */
export function contextOf({ sentences }: Reading, { sentence }: Place): [start: number, end: number] {
  function reach(step: number): number {
    let at = sentence;
    for (let count = 0; count < CONTEXT_TOKENS && sentences[at + step]; count += sentences[at].tokens.length) {
      at += step;
    }
    return at;
  }
  return [sentences[reach(-1)].start, sentences[reach(1)].end];
}

/** For a word of a long text, its context is tagged again. */
export async function fetchEvidence(client: Client, lang: Lang, reading: Reading, place: Place): Promise<Evidence[]> {
  const word = reading.sentences[place.sentence].tokens[place.token];
  const [start, end] = contextOf(reading, place);
  const { sentences } = await client.tag({ lang, text: reading.text.slice(start, end), evidence: true });
  const sense = sentences.flatMap(({ tokens }) => tokens).find((token) => token.start + start === word.start)?.sense;
  if (!sense || sense.id !== word.sense?.id) return [];
  return sense.evidence.map((clue) => ({ ...clue, spans: clue.spans.map(([from, to]) => [from + start, to + start]) }));
}
