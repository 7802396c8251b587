import { Command, InvalidArgumentError, Option } from 'commander';
import { LINE_FORMATS, READABLE, WRITABLE } from '../lib/formats/registry.ts';
import { STAGES } from '../lib/service/pipeline.ts';
import { anyLangOption, choiceOption, examples, lemmaOption, parseChoices, parseProbability } from './options.ts';
import { tagFiles } from './tag-run.ts';
import { withTextOptions } from './text-options.ts';

const MAX_JOBS = 256;

function parseJobs(value: string): number {
  if (/^\d+$/.test(value) && Number(value) >= 1 && Number(value) <= MAX_JOBS) return Number(value);
  throw new InvalidArgumentError(`Use a whole number from 1 to ${MAX_JOBS}.`);
}

export function tagCommand(): Command {
  const stages = new Option(
    '--stages <list>',
    'the stages to run, joined by commas; tags always runs, and lvcs needs parse',
  )
    .default(STAGES, STAGES.join(','))
    .argParser((list) => parseChoices(list, STAGES));
  const command = new Command('tag')
    .description('find lemmas, tags, trees, word senses and light verb constructions')
    .argument('[file...]', 'files, plain or .gz, and folders; none or - reads standard input')
    .addOption(anyLangOption())
    .addOption(
      choiceOption('--from <format>', "the input's format; by default its extension's, else text", [
        ...READABLE,
        ...LINE_FORMATS,
      ]),
    )
    .addOption(
      choiceOption(
        '--to <format>',
        "by default -o's extension, view on a terminal, else conllu; vertical, emtsv, kwic and senseval stay as they are",
        [...WRITABLE, ...LINE_FORMATS],
      ),
    )
    .option('-o, --output <path>', 'a file, which appears only when it is whole, or a folder for a file an input')
    .option('-j, --jobs <n>', 'how many cores to use; by default all', parseJobs)
    .addOption(
      choiceOption('--offsets <unit>', 'what offsets in JSON count', ['utf-16', 'code-points']).default('utf-16'),
    )
    .addOption(stages)
    .option('--reanalyse', 'predict even the lemmas, tags, trees, senses and LVCs that the input has')
    .option('--evidence', 'show why each sense was chosen (json, view and kwic)')
    .option('--min-probability <p>', 'give no sense that is less probable than this, from 0 to 1', parseProbability)
    .addOption(lemmaOption())
    .addHelpText(
      'after',
      examples(
        'echo "A jogi kar fontos döntést hozott." | lexema tag --lang hu',
        'lexema tag novel.txt --lang en -o novel.json',
        'lexema tag corpus/ --lang hu -o tagged/',
        'lexema tag treebank.conllu.gz --lang hu --to cupt',
        'lexema tag lines.xlsx --lang hu --min-probability 0.8 -o tagged.xlsx',
      ),
    )
    .action(tagFiles);
  return withTextOptions(command);
}
