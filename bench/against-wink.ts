import { lexema, mainText, oneSentence, peakMemory, type Settings, wink } from './jobs.ts';
import type { Figure } from './report.ts';
import { compare, type Summary, wordsPerSecond } from './rounds.ts';

const WINK = 'wink-nlp';
const TAGS = 'English, tags and lemmas';

/** The stages that need no parser. */
export function stageFigures(settings: Settings): Figure[] {
  const [en, hu] = [mainText('en', settings), mainText('hu', settings)];
  return compare({
    jobs: {
      [WINK]: wink(en),
      [TAGS]: lexema('en', en, { stages: 'tags' }),
      'English, tags and senses': lexema('en', en, { stages: 'tags,senses' }),
      'Hungarian, tags and senses': lexema('hu', hu, { stages: 'tags,senses' }),
    },
    rounds: settings.rounds ?? 2,
    retries: settings.retries ?? 3,
    figures: (results) =>
      Object.entries<Summary>(results).flatMap(([name, result]): Figure[] => {
        const rate = { name: `${name}: words a second`, value: wordsPerSecond(result), digits: 0 };
        if (name === WINK) return [rate, { ...peakMemory(name, result), bound: undefined }];
        const value = rate.value / wordsPerSecond(results[WINK]);
        const bound = { atLeast: name === TAGS ? 1 : 0.5 };
        return [rate, { name: `${name}: speed / ${WINK}'s`, value, digits: 2, bound }, peakMemory(name, result)];
      }),
  });
}

export function startUpFigures(settings: Settings): Figure[] {
  const [en, hu] = [oneSentence('en'), oneSentence('hu')];
  return compare({
    jobs: { [WINK]: wink(en), English: lexema('en', en), Hungarian: lexema('hu', hu) },
    rounds: settings.rounds ?? 5,
    retries: settings.retries ?? 5,
    figures: (results) =>
      Object.entries<Summary>(results).flatMap(([name, { best }]): Figure[] => {
        const time = { name: `${name}: start-up, ms`, value: best.seconds * 1000, digits: 0 };
        if (name === WINK) return [time];
        const value = best.seconds / results[WINK].best.seconds;
        return [time, { name: `${name}: start-up / ${WINK}'s`, value, digits: 2, bound: { atMost: 2 } }];
      }),
  });
}
