import { extname } from 'node:path';
import { Command } from 'commander';
import { InputError } from '../lib/document/errors.ts';
import { LEXICON_FORMATS, type LexiconFormat, writeLexicon } from '../lib/formats/lexicon-writer.ts';
import { READABLE } from '../lib/formats/registry.ts';
import { type LexiconOptions, lexiconOf, MAX_EXAMPLES } from '../lib/service/lvcs/lexicon.ts';
import { checkInput, checkLanguageOfInputs, readInput, STANDARD_INPUT } from './input.ts';
import { anyLangOption, choiceOption, examples, wholeNumber } from './options.ts';
import { madeInert, refuseToOverwrite, writeOutput } from './output.ts';
import { openStoreOf, type StoreFlags } from './store.ts';
import { withTextOptions } from './text-options.ts';

interface LexiconFlags extends Omit<LexiconOptions, 'store'>, StoreFlags {
  readonly from?: string;
  readonly to?: LexiconFormat;
  readonly json?: boolean;
  readonly output?: string;
  readonly encoding?: string;
}

async function listTypes(files: readonly string[], flags: LexiconFlags): Promise<void> {
  const paths = files.length > 0 ? files : [STANDARD_INPUT];
  const output = flags.output === '-' ? undefined : flags.output;
  for (const path of paths) {
    const input = await checkInput(path);
    if (output) refuseToOverwrite(input, output);
  }
  checkLanguageOfInputs(flags.lang, paths, flags.from);
  const extension = extname(output?.toLowerCase().replace(/\.gz$/, '') ?? '').slice(1);
  const to = flags.to ?? (flags.json ? 'json' : LEXICON_FORMATS.find((format) => format === extension)) ?? 'table';
  if (to === 'xlsx' && !output) throw new InputError('A workbook needs a file. Add -o types.xlsx.');
  // The work starts only once the output is open, so that a slip in its name costs nothing.
  const results = (async function* () {
    const lexicon = await lexiconOf(
      async function* ({ language }) {
        for (const path of paths) yield* readInput(path, { ...flags, language });
      },
      { ...flags, store: openStoreOf(flags) },
    );
    yield* writeLexicon(lexicon, to, output);
  })();
  await writeOutput(!output && process.stdout.isTTY ? madeInert(results) : results, output);
}

export function lexiconCommand(): Command {
  const command = new Command('lexicon')
    .description("list a corpus's light verb constructions, with frequency, logDice and examples")
    .argument('[file...]', 'the corpus, plain or .gz; none or - reads standard input')
    .addOption(anyLangOption())
    .addOption(choiceOption('--from <format>', "the input's format; by default its extension's, else text", READABLE))
    .addOption(choiceOption('--to <format>', "by default -o's extension, else table", LEXICON_FORMATS))
    .option('--json', 'the same as --to json')
    .option('-o, --output <file>', 'write to a file, which appears only when it is whole')
    .option('--examples <n>', 'example sentences for each type', wholeNumber(0, MAX_EXAMPLES), 3)
    .option('--min-frequency <n>', 'leave out rarer types', wholeNumber(1, 1e9), 1)
    .option('--reanalyse', 'predict even the tags, trees and LVCs that the input has')
    .addHelpText('after', examples('lexema lexicon corpus.txt.gz --lang hu --min-frequency 5 -o types.csv'))
    .action(listTypes);
  return withTextOptions(command);
}
