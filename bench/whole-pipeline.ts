import {
  type Input,
  input,
  LANGUAGES,
  type Lang,
  lexema,
  mainText,
  oneSentence,
  peakMemory,
  type Settings,
} from './jobs.ts';
import type { Job } from './launch.ts';
import type { Peer } from './peers.ts';
import type { Figure, Row } from './report.ts';
import { compare, type Summary, scaledSeconds, wordsPerSecond } from './rounds.ts';
import { thinned } from './texts.ts';

function ownFigures(name: string, result: Summary): Figure[] {
  const speed = wordsPerSecond(result);
  return [
    { name: `${name}: words a second`, value: speed, digits: 0 },
    { name: `${name}: µs a word (budget: about 7)`, value: 1e6 / speed, digits: 1 },
    peakMemory(name, result),
  ];
}

export function pipelineRows(lang: Lang, peer: Peer, settings: Settings): Row[] {
  const name = `${LANGUAGES[lang].name}, whole pipeline`;
  const ratio = `${name}: speed / ${peer.name}'s`;
  const text = mainText(lang, settings);
  const own = lexema(lang, text);
  const found = peer.find(settings);
  if (!found) {
    const figures = compare({
      jobs: { Lexema: own },
      rounds: settings.rounds ?? 1,
      retries: 0,
      figures: ({ Lexema }) => ownFigures(name, Lexema),
    });
    return [...figures, { name: ratio, skipped: `not installed (${peer.packages}); see --peers` }];
  }
  const part = input(`${peer.name}'s sample`, () => thinned(text, text.words / settings.peerWords));
  const peerJob = ({ file, words }: Input): Job => ({ command: [...found.command, file], words });
  return compare({
    jobs: { Lexema: own, peer: peerJob(part), "peer's start-up": peerJob(oneSentence(lang)) },
    rounds: settings.rounds ?? 3,
    retries: settings.retries ?? 2,
    figures: ({ Lexema, peer: sample, "peer's start-up": startUp }) => {
      const seconds = scaledSeconds(sample, startUp, text.words);
      const label = `${peer.name} (${found.version})`;
      return [
        ...ownFigures(name, Lexema),
        { name: `${label}: words timed`, value: part.words, digits: 0 },
        { name: `${label}: start-up, ms`, value: startUp.best.seconds * 1000, digits: 0 },
        { name: `${label}: words a second, scaled`, value: text.words / seconds, digits: 0 },
        { name: ratio, value: seconds / Lexema.best.seconds, digits: 1, bound: { atLeast: peer.floor } },
      ];
    },
  });
}
