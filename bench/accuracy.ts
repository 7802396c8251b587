import { execFileSync } from 'node:child_process';
import { Command } from 'commander';
import { DEFAULT_METHOD } from '../lib/senses/settings.ts';
import { corporaArgument } from './arguments.ts';
import { LEXEMA } from './command.ts';
import { type Bound, type Figure, report } from './report.ts';

interface Run {
  readonly name: string;
  /** What follows `lexema evaluate`. Paths start at the corpora folder. */
  readonly evaluate: string;
  /** The least that each score may be, by its dotted path in the command's JSON. */
  readonly floors: Readonly<Record<string, number>>;
  readonly ceilings?: Readonly<Record<string, number>>;
}

function senseRun(name: string, input: string, floor: number, calibrationCeiling?: number): Run {
  const scores = `methods.${DEFAULT_METHOD}`;
  return {
    name,
    evaluate: `senses ${input} --methods ${DEFAULT_METHOD}`,
    floors: { [`${scores}.micro`]: floor },
    ceilings: calibrationCeiling === undefined ? {} : { [`${scores}.calibrationError`]: calibrationCeiling },
  };
}

/** With no splits to train on, it scores the bundled model. */
function lvcRun(set: string, train: readonly string[], floor: number): Run {
  const training = train.length > 0 ? ['--train', ...train.map((split) => `lvc/${set}/${split}.cupt.gz`)] : [];
  const evaluate = ['lvc', `lvc/${set}/test.cupt.gz`, '--lang', set.slice(0, 2), ...training].join(' ');
  return { name: set, evaluate, floors: { f1: floor } };
}

const RUNS: readonly Run[] = [
  {
    name: 'hu-nerkor',
    evaluate: 'grammar grammar/hu-nerkor/test.conllup.gz --lang hu',
    floors: { upos: 97.1, features: 95, lemma: 97 },
  },
  {
    name: 'hu-szeged',
    evaluate: 'grammar grammar/hu-szeged/test.conllu.gz --lang hu',
    floors: { 'segmentation.tokens.f1': 99.5, 'segmentation.sentences.f1': 95, uas: 68 },
  },
  {
    name: 'hu-szeged, trained on its train split',
    evaluate: 'grammar grammar/hu-szeged/test.conllu.gz --lang hu --train grammar/hu-szeged/train.conllu.gz',
    floors: { las: 70 },
  },
  {
    name: 'en-ewt',
    evaluate: 'grammar grammar/en-ewt/test.conllu.gz --lang en',
    floors: { upos: 94.5, lemma: 96.5, las: 81, 'segmentation.tokens.f1': 98.5 },
  },
  senseRun('hu-homonyms', 'senses/hu-homonyms/concordance.tsv --lang hu', 91, 0.04),
  senseRun('hu-szeged', 'senses/hu-szeged/hun_wsd.txt.gz --from szeged --lang hu', 83.5, 0.04),
  senseRun('en-senseval2', 'senses/en-senseval2/train.xml.gz --test senses/en-senseval2/test.xml.gz --lang en', 67),
  senseRun('en-senseval3', 'senses/en-senseval3/train.xml.gz --test senses/en-senseval3/test.xml.gz --lang en', 74),
  senseRun(
    'en-homographs',
    'senses/en-homographs/train.tsv.gz --test senses/en-homographs/eval.tsv.gz --from homographs --lang en',
    // The aim is 97, which is not met. This only guards what there is.
    95.7,
  ),
  lvcRun('hu-general', [], 76),
  lvcRun('hu-parseme', ['train', 'dev'], 85),
  lvcRun('en-parseme', [], 45),
  lvcRun('en-wiki50', ['train'], 62),
];

/** A score that is missing is NaN, which fails its floor. */
function scoreAt(scores: unknown, path: string): number {
  const score = path.split('.').reduce((node, key) => (node as Record<string, unknown> | null)?.[key], scores);
  return typeof score === 'number' ? score : Number.NaN;
}

function figuresOf({ name, evaluate, floors, ceilings = {} }: Run, corpora: string): Figure[] {
  console.error(`lexema evaluate ${evaluate}`);
  const args = [LEXEMA, 'evaluate', ...evaluate.split(' '), '--json'];
  const scores: unknown = JSON.parse(
    execFileSync(process.execPath, args, { cwd: corpora, encoding: 'utf8', maxBuffer: 1 << 26 }),
  );
  const figure = (path: string, digits: number, bound: Bound): Figure => ({
    name: `${name}: ${path}`,
    value: scoreAt(scores, path),
    digits,
    bound,
  });
  return [
    ...Object.entries(floors).map(([path, atLeast]) => figure(path, 2, { atLeast })),
    ...Object.entries(ceilings).map(([path, atMost]) => figure(path, 3, { atMost })),
  ];
}

new Command('npm run accuracy --')
  .description('score the bundled models and the default methods, against their floors')
  .addArgument(corporaArgument())
  .action((corpora: string): void => report(RUNS.flatMap((run) => figuresOf(run, corpora))))
  .parse();
