import { availableParallelism } from 'node:os';
import { input, lexema, mainText, peakMemory, type Settings } from './jobs.ts';
import type { Figure, Row } from './report.ts';
import { compare, wordsPerSecond } from './rounds.ts';
import { hungarianParagraphs, sample, thinned } from './texts.ts';

const GROWTH = 10;

export function coreRows(settings: Settings): Row[] {
  const name = 'Hungarian, two cores: speed / one core, elapsed';
  if (availableParallelism() < 2) return [{ name, skipped: 'there is only one core' }];
  const text = mainText('hu', settings);
  return compare({
    jobs: { 'one core': lexema('hu', text), 'two cores': lexema('hu', text, { cores: 2 }) },
    rounds: settings.rounds ?? 2,
    retries: settings.retries ?? 2,
    figures: ({ 'one core': one, 'two cores': two }) => [
      { name, value: one.best.elapsed / two.best.elapsed, digits: 2, bound: { atLeast: 1.7 } },
      { ...peakMemory('Hungarian, two cores', two), bound: undefined },
    ],
  });
}

/** The small text is drawn from all through the large one, since novels and modern prose cost differently. */
export function sizeFigures({ corpora, words, rounds = 1, retries = 1 }: Settings): Figure[] {
  const large = input('Hungarian, tenfold', () => sample(hungarianParagraphs(corpora), words * GROWTH));
  const small = input('A tenth of it', () => thinned(large, GROWTH));
  const name = `Hungarian, ${large.words.toLocaleString('en')} words`;
  return compare({
    jobs: { tenth: lexema('hu', small), whole: lexema('hu', large) },
    rounds,
    retries,
    figures: ({ tenth, whole }) => {
      const time = (GROWTH * wordsPerSecond(tenth)) / wordsPerSecond(whole);
      const memory = whole.best.megabytes / tenth.best.megabytes;
      return [
        { name: `${name}: time / a tenth's`, value: time, digits: 2, bound: { atMost: 10.5 } },
        { name: `${name}: memory / a tenth's`, value: memory, digits: 2, bound: { atMost: 1.2 } },
        peakMemory(name, whole),
      ];
    },
  });
}

/** Memory must stay bounded even where no line break offers a place to cut. */
export function longLineFigures(settings: Settings): Figure[] {
  const { text, words } = mainText('hu', settings);
  const line = input('Hungarian on one line', () => ({ text: text.replaceAll('\n\n', ' '), words }));
  return compare({
    jobs: { 'one line': lexema('hu', line) },
    rounds: 1,
    retries: 0,
    figures: (results) => [
      peakMemory(`Hungarian, ${line.words.toLocaleString('en')} words on one line`, results['one line']),
    ],
  });
}
