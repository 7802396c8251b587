import { Command, Option } from 'commander';
import { CodePointIndex } from '../lib/formats/code-points.ts';
import { inert } from '../lib/formats/inert.ts';
import { createWriter, formatOfPath, READABLE, WRITABLE } from '../lib/formats/registry.ts';
import type { Output } from '../lib/formats/writer.ts';
import { LINE_MODES, type LineMode } from '../lib/grammar/tokeniser/segment.ts';
import { loadPipeline, STAGES, type Stage } from '../lib/service/pipeline.ts';
import { checkInput, readInput, STANDARD_INPUT } from './input.ts';
import { say } from './messages.ts';
import { choiceOption, encodingOption, examples, langOption, parseChoice } from './options.ts';
import { refuseToOverwrite, writeOutput } from './output.ts';

interface TagFlags {
  readonly lang: string;
  readonly from?: string;
  readonly to?: string;
  readonly output?: string;
  readonly lines?: LineMode;
  readonly encoding: string;
  readonly offsets: string;
  readonly stages: readonly Stage[];
  readonly reanalyse?: boolean;
  readonly evidence?: boolean;
}

async function tagFiles(files: readonly string[], flags: TagFlags): Promise<void> {
  const paths = files.length > 0 ? files : [STANDARD_INPUT];
  const output = flags.output === '-' ? undefined : flags.output;
  for (const path of paths) {
    const input = await checkInput(path);
    if (output) refuseToOverwrite(input, output);
  }
  const onTerminal = output === undefined && process.stdout.isTTY;
  const to = flags.to ?? formatOfPath(output ?? '') ?? (onTerminal ? 'view' : 'conllu');
  if (flags.evidence && to !== 'json' && to !== 'view') say(`${to} has no place for evidence. Use --to json or view.`);

  const pipeline = await loadPipeline(flags.lang, flags);
  const { language, models } = pipeline;
  const write = createWriter(to, {
    lang: language.code,
    models,
    colour: onTerminal && process.stdout.hasColors(),
    everyWord: flags.stages.every((stage) => stage === 'tags'),
  });

  async function* results(): AsyncGenerator<Output> {
    for (const path of paths) {
      const codePoints = to === 'json' && flags.offsets === 'code-points' ? new CodePointIndex() : undefined;
      const sentences = pipeline.run(readInput(path, { ...flags, language, codePoints }));
      for await (const text of write(sentences, codePoints)) {
        yield onTerminal && to !== 'view' ? inert(text.toString()) : text;
      }
    }
  }
  await writeOutput(results(), output);
}

export function tagCommand(): Command {
  const stages = new Option('--stages <list>', 'the stages to run, joined by commas; tags always runs')
    .default(STAGES, STAGES.join(','))
    .argParser((list) => list.split(',').map((stage) => parseChoice(stage, STAGES)));
  return new Command('tag')
    .description('find lemmas, tags, word senses and light verb constructions')
    .argument('[file...]', 'the inputs, plain or .gz; none or - reads standard input')
    .addOption(langOption())
    .addOption(choiceOption('--from <format>', "the input's format; by default its extension's, else text", READABLE))
    .addOption(choiceOption('--to <format>', "by default -o's extension, view on a terminal, else conllu", WRITABLE))
    .option('-o, --output <file>', 'write to a file, which appears only when it is whole')
    .addOption(choiceOption('--lines <mode>', 'what a line of raw text is; by default a break is a space', LINE_MODES))
    .addOption(encodingOption())
    .addOption(
      choiceOption('--offsets <unit>', 'what offsets in JSON count', ['utf-16', 'code-points']).default('utf-16'),
    )
    .addOption(stages)
    .option('--reanalyse', 'predict even the lemmas, tags, senses and LVCs that the input has')
    .option('--evidence', 'show why each sense was chosen (json and view)')
    .addHelpText(
      'after',
      examples(
        'echo "A jogi kar fontos döntést hozott." | lexema tag --lang hu',
        'lexema tag novel.txt --lang en -o novel.json',
        'lexema tag treebank.conllu.gz --lang hu --to cupt',
      ),
    )
    .action(tagFiles);
}
