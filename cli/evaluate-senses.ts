import { Command, Option } from 'commander';
import { InputError } from '../lib/document/errors.ts';
import { inert } from '../lib/formats/inert.ts';
import { SENSE_FORMATS } from '../lib/formats/registry.ts';
import type { LocatedLine, SenseLineOptions } from '../lib/formats/sense-lines.ts';
import { FEATURE_KINDS, type FeatureKind, MAX_WINDOW } from '../lib/senses/features.ts';
import { DEFAULT_METHOD, METHODS, type Method, type SenseSettings, settingsFor } from '../lib/senses/settings.ts';
import { readLineInput } from './input.ts';
import { say } from './messages.ts';
import {
  choiceOption,
  encodingOption,
  examples,
  keyOption,
  langOption,
  lemmaOption,
  parseChoices,
  wholeNumber,
} from './options.ts';

const COMPARED: readonly Method[] = ['naive-bayes', 'decision-list', DEFAULT_METHOD];
const NO_LEMMA = '(none)';

interface EvaluateSensesFlags extends Pick<SenseLineOptions, 'from' | 'encoding' | 'key' | 'lemma'> {
  readonly lang: string;
  readonly test?: string;
  readonly testKey?: string;
  readonly extra?: readonly string[];
  readonly methods: readonly Method[];
  readonly wideWindow?: number;
  readonly nearWindow?: number;
  readonly features?: readonly FeatureKind[];
  readonly folds: number;
  readonly seed: number;
  readonly json?: boolean;
}

function settingsOf(method: Method, flags: EvaluateSensesFlags): SenseSettings {
  const usual = settingsFor(method);
  const { wideWindow = usual.features.wideWindow, nearWindow = usual.features.nearWindow } = flags;
  return { ...usual, features: { wideWindow, nearWindow, kinds: flags.features ?? usual.features.kinds } };
}

async function readAll(paths: readonly string[], options: SenseLineOptions): Promise<LocatedLine[]> {
  const files: LocatedLine[][] = [];
  for (const path of paths) files.push((await readLineInput(path, options)).lines);
  return files.flat();
}

/** A file that names no lemma belongs to the one whose senses it uses. */
async function readExtra(flags: EvaluateSensesFlags, known: readonly LocatedLine[]): Promise<LocatedLine[]> {
  const files: LocatedLine[][] = [];
  for (const path of flags.extra ?? []) {
    const { lines } = await readLineInput(path, { encoding: flags.encoding, lemma: flags.lemma ?? NO_LEMMA });
    const senses = new Set(lines.flatMap(({ lemma, sense }) => (lemma === NO_LEMMA && sense ? [sense] : [])));
    const owners = [...new Set(known.filter(({ sense = '' }) => senses.has(sense)).map(({ lemma }) => lemma))];
    if (senses.size > 0 && owners.length === 0)
      say(`${path}: its senses belong to none of the lemmas, so it is not used.`);
    if (owners.length > 1) {
      throw new InputError(`${path}: its senses fit ${owners.join(' and ')} alike. Add a "lemma" column.`);
    }
    files.push(lines.map((line) => (line.lemma === NO_LEMMA ? { ...line, lemma: owners[0] ?? NO_LEMMA } : line)));
  }
  return files.flat();
}

function showProgress(done: number, lemmas: number): void {
  if (process.stderr.isTTY) process.stderr.write(`\rlemma ${done + 1} of ${lemmas}`);
}

async function evaluateFiles(paths: readonly string[], flags: EvaluateSensesFlags): Promise<void> {
  const { evaluateSenses } = await import('../lib/service/senses/evaluate-senses.ts');
  const { formatSenseReport } = await import('../lib/evaluation/senses-report.ts');
  const { lang, folds, seed } = flags;
  const lines = await readAll(paths, flags);
  const report = await evaluateSenses({
    lang,
    folds,
    seed,
    lines,
    test: flags.test === undefined ? undefined : await readAll([flags.test], { ...flags, key: flags.testKey }),
    extra: await readExtra(flags, lines),
    methods: flags.methods.map((method) => settingsOf(method, flags)),
    warn: say,
    onProgress: showProgress,
  });
  if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  const text = flags.json ? `${JSON.stringify(report, null, 2)}\n` : formatSenseReport(report);
  process.stdout.write(inert(text));
}

export function evaluateSensesCommand(): Command {
  const methods = new Option('--methods <list>', `any of ${METHODS.join(',')}`)
    .default(COMPARED, COMPARED.join(','))
    .argParser((list) => parseChoices(list, METHODS));
  const features = new Option('--features <list>', `the kinds of feature: any of ${FEATURE_KINDS.join(',')}`).argParser(
    (list) => parseChoices(list, FEATURE_KINDS),
  );
  const window = wholeNumber(0, MAX_WINDOW);
  return new Command('senses')
    .description('compare sense methods on labelled lines, by cross-validation or on a test file')
    .argument('<file...>', 'labelled concordances, Senseval or CoNLL-U files')
    .addOption(langOption())
    .addOption(
      choiceOption('--from <format>', "the files' format; by default the extension's, else kwic", SENSE_FORMATS),
    )
    .addOption(new Option('--test <file>', 'train on the files and score on this one').conflicts(['folds', 'seed']))
    .option('--extra <file...>', 'lines that join every training fold and are never tested')
    .addOption(methods)
    .option('--wide-window <tokens>', 'how far either side content words count', window)
    .option('--near-window <tokens>', 'how far either side forms and categories count', window)
    .addOption(features)
    .option('--folds <number>', 'the folds of cross-validation', wholeNumber(2, 1000), 10)
    .option('--seed <number>', 'decides which lines share a fold', wholeNumber(0, 2 ** 31 - 1), 1)
    .addOption(keyOption())
    .option('--test-key <file>', 'the same for the test file')
    .addOption(lemmaOption())
    .addOption(encodingOption())
    .option('--json', 'print the scores as JSON')
    .addHelpText(
      'after',
      examples(
        'lexema evaluate senses lines.xlsx --lang hu',
        'lexema evaluate senses lines.tsv --lang hu --methods decision-list --features wide,form --wide-window 20',
        'lexema evaluate senses train.xml --test test.xml --lang en --json',
      ),
    )
    .action(evaluateFiles);
}
