import { seededRandom, shuffle } from '../../lib/learning/random.ts';
import type { SenseExample } from '../../lib/senses/examples.ts';
import { type SenseSettings, settingsFor } from '../../lib/senses/settings.ts';

const BORROWED_LINES = 1500;

/** Without the word's own tag, which for `read` is the very thing in doubt. */
export const BY_TENSE: SenseSettings = {
  ...settingsFor(),
  features: { wideWindow: 0, nearWindow: 2, kinds: ['near', 'adjacent', 'bigram'] },
  maxFeatures: 3000,
};

/** Regular verbs show their tense, so their contexts teach when `read` is past. */
export function borrowTenses(lines: readonly SenseExample[]): SenseExample[] {
  const verbs = lines.flatMap((line) => {
    const { start, end } = line.place.sentence;
    const found: SenseExample[] = [];
    for (let position = start; position < end; position++) {
      const { upos, form, lemma } = line.context.tokenAt(position);
      if (upos !== 'VERB' || form === 'read') continue;
      const sense = form.toLowerCase() === lemma ? 'read_present' : form.endsWith('ed') ? 'read_past' : undefined;
      if (sense) found.push({ ...line, place: { ...line.place, position }, sense });
    }
    return found;
  });
  const shuffled = shuffle(verbs, seededRandom(1));
  return ['read_past', 'read_present'].flatMap((id) =>
    shuffled.filter(({ sense }) => sense === id).slice(0, BORROWED_LINES),
  );
}
