import { cpus } from 'node:os';
import { Command, Option } from 'commander';
import { parseChoices, wholeNumber } from '../cli/options.ts';
import { stageFigures, startUpFigures } from './against-wink.ts';
import { corporaArgument, parseCount, parseEnvironment } from './arguments.ts';
import type { Settings } from './jobs.ts';
import { SPACY, UDPIPE } from './peers.ts';
import { type Row, report } from './report.ts';
import { coreRows, longLineFigures, sizeFigures } from './scaling.ts';
import { scratchFolder } from './scratch.ts';
import { lambdaFigures } from './service-lambda.ts';
import { loadFigures } from './service-load.ts';
import { pipelineRows } from './whole-pipeline.ts';

const PARTS: Readonly<Record<string, (settings: Settings) => Row[] | Promise<Row[]>>> = {
  english: (settings) => pipelineRows('en', SPACY, settings),
  hungarian: (settings) => pipelineRows('hu', UDPIPE, settings),
  stages: stageFigures,
  'start-up': startUpFigures,
  cores: coreRows,
  size: sizeFigures,
  'long-line': longLineFigures,
  lambda: ({ corpora, rounds = 3 }) => lambdaFigures(corpora, scratchFolder(), rounds),
  load: () => loadFigures(scratchFolder()),
};
const NAMES = Object.keys(PARTS);

interface Flags extends Omit<Settings, 'corpora'> {
  readonly only: readonly string[];
}

/** A part that breaks fails the run, but does not cost the other parts' figures. */
async function rowsOf(part: string, settings: Settings): Promise<Row[]> {
  const started = performance.now();
  console.error(`-- ${part}`);
  try {
    return await PARTS[part](settings);
  } catch (error) {
    console.error(error);
    return [{ name: `${part}: errors (see above)`, value: 1, digits: 0, bound: { atMost: 0 } }];
  } finally {
    console.error(`-- took ${((performance.now() - started) / 1000).toFixed(0)} s`);
  }
}

await new Command('npm run bench --')
  .description('measure speed, start-up and memory against their floors')
  .addArgument(corporaArgument())
  .addOption(
    new Option('--only <parts>', 'the parts to run, joined by commas')
      .default(NAMES, NAMES.join(','))
      .argParser((list) => parseChoices(list, NAMES)),
  )
  .addOption(
    new Option('--peers <folder>', 'a conda environment with spaCy and UDPipe; by default they are sought on PATH')
      .env('LEXEMA_BENCH_PEERS')
      .argParser(parseEnvironment),
  )
  .option('--words <number>', 'words in each language; the floors are meant for the default', parseCount, 1_000_000)
  .option('--peer-words <number>', 'words on which spaCy and UDPipe are timed', parseCount, 50_000)
  .option('--rounds <number>', 'runs of each job; by default each part has its own number', parseCount)
  .option('--retries <number>', 'the most rounds to add while a figure misses its floor', wholeNumber(0, 100))
  .action(async (corpora: string, flags: Flags): Promise<void> => {
    const rows: Row[] = [];
    for (const part of flags.only) rows.push(...(await rowsOf(part, { ...flags, corpora })));
    console.log(`\n${cpus()[0]?.model}, Node ${process.version}\n`);
    report(rows);
  })
  .parseAsync();
