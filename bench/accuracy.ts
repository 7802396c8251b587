import { execFileSync } from 'node:child_process';
import { Command } from 'commander';
import { corporaArgument } from './arguments.ts';
import { LEXEMA } from './command.ts';
import { type Figure, report } from './report.ts';

interface Run {
  readonly name: string;
  /** What follows `lexema evaluate`. Paths start at the corpora folder. */
  readonly evaluate: string;
  /** The least that each score may be, by its dotted path in the command's JSON. */
  readonly floors: Readonly<Record<string, number>>;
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
    floors: { 'segmentation.tokens.f1': 99.5, 'segmentation.sentences.f1': 95 },
  },
  {
    name: 'en-ewt',
    evaluate: 'grammar grammar/en-ewt/test.conllu.gz --lang en',
    floors: { upos: 94.5, lemma: 96.5, 'segmentation.tokens.f1': 98.5 },
  },
];

/** A score that is missing is NaN, which fails its floor. */
function scoreAt(scores: unknown, path: string): number {
  const score = path.split('.').reduce((node, key) => (node as Record<string, unknown> | null)?.[key], scores);
  return typeof score === 'number' ? score : Number.NaN;
}

function figuresOf({ name, evaluate, floors }: Run, corpora: string): Figure[] {
  console.error(`lexema evaluate ${evaluate}`);
  const args = [LEXEMA, 'evaluate', ...evaluate.split(' '), '--json'];
  const scores: unknown = JSON.parse(execFileSync(process.execPath, args, { cwd: corpora, encoding: 'utf8' }));
  return Object.entries(floors).map(([path, atLeast]) => ({
    name: `${name}: ${path}`,
    value: scoreAt(scores, path),
    digits: 2,
    bound: { atLeast },
  }));
}

new Command('npm run accuracy --')
  .description('score the bundled models on the test splits, against their floors')
  .addArgument(corporaArgument())
  .action((corpora: string): void => report(RUNS.flatMap((run) => figuresOf(run, corpora))))
  .parse();
