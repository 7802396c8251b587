import { useState } from 'preact/hooks';
import { useApp } from '../app-context.ts';
import type { LemmaSummary } from '../components/index.ts';
import { type Annotations, enqueue } from '../outbox.ts';
import { useStored } from '../use-stored.ts';
import type { Lvc, Place, Reading } from './tagged.ts';
import { contextOf } from './tagging.ts';

interface Made {
  readonly text: string;
  /** By the offset of the word. */
  readonly senses: Readonly<Record<number, string | undefined>>;
  /** All the LVCs of a sentence, by its offset. */
  readonly lvcs: Readonly<Record<number, readonly Lvc[] | undefined>>;
}

export interface Corrections extends Omit<Made, 'text'> {
  /** The browser could not keep the last one. */
  readonly error?: unknown;
  /** Without a sense, or without a list, the correction is taken back. */
  setSense(place: Place, lemma: LemmaSummary, sense?: string): void;
  setLvcs(sentence: number, lvcs?: readonly Lvc[]): void;
}

/** Sends the user's corrections as annotations, and remembers them so that this text shows them at once. */
export function useCorrections(reading: Reading): Corrections {
  const { lang } = useApp();
  const { text, sentences } = reading;
  const none: Made = { text, senses: {}, lvcs: {} };
  const [stored, store] = useStored(`read.corrections.${lang}`, none);
  const [error, setError] = useState<unknown>();
  const made = stored.text === text ? stored : none;

  function send(adding: boolean, annotations: Omit<Annotations, 'lang'>, change: Partial<Made>): void {
    try {
      enqueue({ action: adding ? 'add' : 'retract', body: { lang, ...annotations } });
      store({ ...made, ...change });
      setError(undefined);
    } catch (failure) {
      setError(failure);
    }
  }

  function setSense(place: Place, { lemma }: LemmaSummary, sense?: string): void {
    const word = sentences[place.sentence].tokens[place.token];
    const [start, end] = contextOf(reading, place);
    const line = { left: text.slice(start, word.start), keyword: word.text, right: text.slice(word.end, end) };
    const row = { ...line, lemma, pos: word.upos, sense: sense ?? made.senses[word.start] ?? '' };
    send(sense !== undefined, { senses: [row] }, { senses: { ...made.senses, [word.start]: sense } });
  }

  function setLvcs(sentence: number, lvcs?: readonly Lvc[]): void {
    const { start, end, tokens } = sentences[sentence];
    const spanOf = (at: number): [number, number] => [tokens[at].start - start, tokens[at].end - start];
    const marked = (lvcs ?? []).map((lvc) => ({ spans: lvc.tokens.map(spanOf), category: lvc.category }));
    const annotation = { text: text.slice(start, end), lvcs: marked };
    send(lvcs !== undefined, { lvcs: [annotation] }, { lvcs: { ...made.lvcs, [start]: lvcs } });
  }

  return { senses: made.senses, lvcs: made.lvcs, error, setSense, setLvcs };
}
