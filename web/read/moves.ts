import type { Place, Sentence } from './tagged.ts';

/** Where a key takes the focus, if it is one that moves it. */
export function placeAfter(key: string, { sentence, token }: Place, sentences: readonly Sentence[]): Place | undefined {
  const lastOf = (at: number): Place => ({ sentence: at, token: (sentences[at]?.tokens.length ?? 0) - 1 });
  const next = { sentence: sentence + 1, token: 0 };
  const moves: Record<string, Place | undefined> = {
    ArrowLeft: token > 0 ? { sentence, token: token - 1 } : lastOf(sentence - 1),
    ArrowRight: token < lastOf(sentence).token ? { sentence, token: token + 1 } : next,
    ArrowUp: { sentence: sentence - 1, token: 0 },
    ArrowDown: next,
    Home: { sentence, token: 0 },
    End: lastOf(sentence),
  };
  const place = moves[key];
  return place && sentences[place.sentence] ? place : undefined;
}
