import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { corporaArgument, parseCount } from './arguments.ts';
import { builtFile, LEXEMA } from './command.ts';
import { type Job, measureInTurns } from './launch.ts';
import { type Bound, type Figure, report } from './report.ts';
import { lambdaFigures } from './service-lambda.ts';
import { loadFigures } from './service-load.ts';
import { englishParagraphs, hungarianParagraphs, type Sample, sample } from './texts.ts';

const SPEED_AGAINST_WINK: Bound = { atLeast: 0.5 };
const START_UP_AGAINST_WINK: Bound = { atMost: 2 };
const MEGABYTES: Bound = { atMost: 400 };

interface Settings {
  readonly words: number;
  readonly rounds: number;
  readonly serviceOnly?: boolean;
}

interface Input {
  readonly file: string;
  readonly words: number;
}

const scratch = mkdtempSync(join(tmpdir(), 'lexema-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));
const output = join(scratch, 'output.conllu');

function save(name: string, { text, words }: Sample): Input {
  const file = join(scratch, `${name}.txt`);
  writeFileSync(file, text);
  console.error(`${name}: ${words.toLocaleString('en')} words`);
  return { file, words };
}

function lexema(lang: string, { file, words }: Input, ...options: string[]): Job {
  return { args: [LEXEMA, 'tag', file, '--lang', lang, '--to', 'conllu', ...options], words };
}

function wink({ file, words }: Input): Job {
  return { args: [builtFile('wink.js'), file], words };
}

function throughput(corpora: string, { words, rounds }: Settings): Figure[] {
  const en = save('English', sample(englishParagraphs(corpora), words));
  const hu = save('Hungarian', sample(hungarianParagraphs(corpora), words));
  const jobs = {
    'wink-nlp': wink(en),
    'English, tags and lemmas': lexema('en', en, '--stages', 'tags'),
    English: lexema('en', en),
    Hungarian: lexema('hu', hu),
  };
  const usage = measureInTurns(jobs, rounds, output);
  const speed = (name: keyof typeof jobs): number => jobs[name].words / usage[name].seconds;
  return (Object.keys(jobs) as (keyof typeof jobs)[]).flatMap((name): Figure[] => {
    const rate = { name: `${name}: words a second`, value: speed(name), digits: 0 };
    const memory = { name: `${name}: peak MB`, value: usage[name].megabytes, digits: 0 };
    if (name === 'wink-nlp') return [rate, memory];
    const ratio = { name: `${name}: speed / wink-nlp's`, value: speed(name) / speed('wink-nlp'), digits: 2 };
    return [rate, { ...ratio, bound: SPEED_AGAINST_WINK }, { ...memory, bound: MEGABYTES }];
  });
}

function startUp({ rounds }: Settings): Figure[] {
  const en = save('English sentence', sample(['The faculty made a decision.'], Infinity));
  const hu = save('Hungarian sentence', sample(['A jogi kar döntést hozott.'], Infinity));
  const jobs = { 'wink-nlp': wink(en), English: lexema('en', en), Hungarian: lexema('hu', hu) };
  const usage = measureInTurns(jobs, rounds * 2, output);
  return Object.entries(usage).flatMap(([name, { seconds }]): Figure[] => {
    const time = { name: `${name}: start-up, ms`, value: seconds * 1000, digits: 0 };
    if (name === 'wink-nlp') return [time];
    const value = seconds / usage['wink-nlp'].seconds;
    return [time, { name: `${name}: start-up / wink-nlp's`, value, digits: 2, bound: START_UP_AGAINST_WINK }];
  });
}

/** Memory must not follow the input's size, even where no line break offers a place to cut. */
function memoryOnOneLongLine(corpora: string, { words }: Settings): Figure[] {
  const long = sample(hungarianParagraphs(corpora), words * 3);
  const input = save('Hungarian on one line', { ...long, text: long.text.replaceAll('\n\n', ' ') });
  const { long: usage } = measureInTurns({ long: lexema('hu', input) }, 1, output);
  const name = `Hungarian, ${input.words.toLocaleString('en')} words on one line: peak MB`;
  return [{ name, value: usage.megabytes, digits: 0, bound: MEGABYTES }];
}

await new Command('npm run bench --')
  .description('measure speed, start-up and memory against their floors')
  .addArgument(corporaArgument())
  .option('--words <number>', 'words in each language; the floors are meant for the default', parseCount, 1_000_000)
  .option('--rounds <number>', 'runs of each job', parseCount, 3)
  .option('--service-only', 'measure only the Lambda bundle and the local server')
  .action(async (corpora: string, settings: Settings): Promise<void> => {
    const figures = settings.serviceOnly
      ? []
      : [...throughput(corpora, settings), ...startUp(settings), ...memoryOnOneLongLine(corpora, settings)];
    figures.push(...(await lambdaFigures(corpora, scratch, settings.rounds)), ...(await loadFigures(scratch)));
    console.log(`\n${cpus()[0]?.model}, Node ${process.version}, best of ${settings.rounds}\n`);
    report(figures);
  })
  .parseAsync();
