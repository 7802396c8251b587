import { Command, Option } from 'commander';
import { CodePointIndex } from '../lib/formats/code-points.ts';
import {
  createWriter,
  defaultOutputOf,
  formatOfOutput,
  LINE_FORMATS,
  READABLE,
  WRITABLE,
} from '../lib/formats/registry.ts';
import type { Output } from '../lib/formats/writer.ts';
import { LINE_MODES, type LineMode } from '../lib/grammar/tokeniser/segment.ts';
import { loadPipeline, STAGES, type Stage } from '../lib/service/pipeline.ts';
import type { Store } from '../lib/storage/store.ts';
import { checkInput, checkLanguageOfInputs, formatOfInput, readInput, STANDARD_INPUT } from './input.ts';
import { say } from './messages.ts';
import {
  anyLangOption,
  choiceOption,
  columnsOption,
  encodingOption,
  examples,
  lemmaOption,
  lvcMethodOption,
  parseChoices,
  parseProbability,
} from './options.ts';
import { madeInert, refuseToOverwrite, writeOutput } from './output.ts';
import { openStoreOf, type StoreFlags, storeOption } from './store.ts';

interface TagFlags extends StoreFlags {
  readonly lang: string;
  readonly from?: string;
  readonly to?: string;
  readonly output?: string;
  readonly lines?: LineMode;
  readonly columns?: readonly string[];
  readonly encoding?: string;
  readonly lemma?: string;
  readonly minProbability?: number;
  readonly offsets: string;
  readonly stages: readonly Stage[];
  readonly reanalyse?: boolean;
  readonly lvcMethod?: string;
  readonly evidence?: boolean;
}

type TagOptions = Omit<TagFlags, 'store'> & { readonly store: Store };

async function* tagRunningText(
  paths: readonly string[],
  options: TagOptions,
  to: string,
  onTerminal: boolean,
): AsyncGenerator<Output> {
  if (options.evidence && to !== 'json' && to !== 'view')
    say(`${to} has no place for evidence. Use --to json or view.`);
  const pipeline = await loadPipeline(options.lang, options);
  const { language, models } = pipeline;
  const write = createWriter(to, {
    lang: language.code,
    models,
    colour: onTerminal && process.stdout.hasColors(),
    everyWord: options.stages.every((stage) => stage === 'tags' || stage === 'parse'),
    trees: 'parser' in models,
    replacesTrees: options.reanalyse,
  });
  for (const path of paths) {
    const codePoints = to === 'json' && options.offsets === 'code-points' ? new CodePointIndex() : undefined;
    yield* write(pipeline.run(readInput(path, { ...options, language, codePoints })), codePoints);
  }
}

async function tagFiles(files: readonly string[], flags: TagFlags): Promise<void> {
  const paths = files.length > 0 ? files : [STANDARD_INPUT];
  const output = flags.output === '-' ? undefined : flags.output;
  for (const path of paths) {
    const input = await checkInput(path);
    if (output) refuseToOverwrite(input, output);
  }
  checkLanguageOfInputs(flags.lang, paths, flags.from);
  const onTerminal = output === undefined && process.stdout.isTTY;
  const from = formatOfInput(paths[0], flags.from);
  const to = flags.to ?? formatOfOutput(output ?? '', from) ?? (onTerminal ? 'view' : defaultOutputOf(from));
  const options = { ...flags, output, store: openStoreOf(flags) };
  const formats = [to, ...paths.map((path) => formatOfInput(path, flags.from))];
  const hasLines = formats.some((format) => LINE_FORMATS.includes(format));
  const results = hasLines
    ? (await import('./tag-lines.ts')).tagLineFiles(paths, options)
    : tagRunningText(paths, options, to, onTerminal);
  await writeOutput(onTerminal && (hasLines || to !== 'view') ? madeInert(results) : results, output);
}

export function tagCommand(): Command {
  const stages = new Option(
    '--stages <list>',
    'the stages to run, joined by commas; tags always runs, and lvcs needs parse',
  )
    .default(STAGES, STAGES.join(','))
    .argParser((list) => parseChoices(list, STAGES));
  return new Command('tag')
    .description('find lemmas, tags, trees, word senses and light verb constructions')
    .argument('[file...]', 'the inputs, plain or .gz; none or - reads standard input')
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
    .option('-o, --output <file>', 'write to a file, which appears only when it is whole')
    .addOption(choiceOption('--lines <mode>', 'what a line of raw text is; by default a break is a space', LINE_MODES))
    .addOption(columnsOption())
    .addOption(encodingOption())
    .addOption(
      choiceOption('--offsets <unit>', 'what offsets in JSON count', ['utf-16', 'code-points']).default('utf-16'),
    )
    .addOption(stages)
    .addOption(lvcMethodOption('--lvc-method', "the model's own"))
    .option('--reanalyse', 'predict even the lemmas, tags, trees, senses and LVCs that the input has')
    .option('--evidence', 'show why each sense was chosen (json, view and kwic)')
    .option('--min-probability <p>', 'give no sense that is less probable than this, from 0 to 1', parseProbability)
    .addOption(lemmaOption())
    .addOption(storeOption())
    .addHelpText(
      'after',
      examples(
        'echo "A jogi kar fontos döntést hozott." | lexema tag --lang hu',
        'lexema tag novel.txt --lang en -o novel.json',
        'lexema tag treebank.conllu.gz --lang hu --to cupt',
        'lexema tag lines.xlsx --lang hu --min-probability 0.8 -o tagged.xlsx',
      ),
    )
    .action(tagFiles);
}
