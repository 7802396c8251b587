import { Command, Option } from 'commander';
import { InputError } from '../lib/document/errors.ts';
import type { NamedSentences } from '../lib/service/lvcs/evaluation-corpus.ts';
import { say } from './messages.ts';
import { anyLangOption, encodingOption, examples, lvcMethodOption } from './options.ts';
import { openStoreOf, type StoreFlags, storeOption } from './store.ts';

interface EvaluateLvcFlags extends StoreFlags {
  readonly lang?: string;
  readonly method?: string;
  readonly train?: readonly string[];
  readonly add?: boolean;
  readonly dictionary?: readonly string[];
  readonly givenTags?: boolean;
  readonly predictions?: string;
  readonly paper?: boolean;
  readonly encoding?: string;
  readonly json?: boolean;
}

async function evaluateFile(path: string, flags: EvaluateLvcFlags): Promise<void> {
  const { evaluateLvcs, evaluatePaper, evaluatePredictions } = await import('../lib/service/lvcs/evaluate-lvcs.ts');
  const { formatLvcBreakdown, formatPaperRows } = await import('../lib/evaluation/lvc-report.ts');
  const { readSentences } = await import('../lib/formats/files.ts');
  const { lang, add, givenTags, encoding } = flags;
  const read = async (name: string): Promise<NamedSentences> => ({
    name,
    sentences: await readSentences(name, { encoding }),
  });
  const print = (report: object, table: string): void => {
    process.stdout.write(flags.json ? `${JSON.stringify({ lang, ...report }, null, 2)}\n` : table);
  };

  if (add && !flags.train) throw new InputError('--add needs --train, with the files to add to the bundled model.');
  const options = {
    test: await read(path),
    train: await Promise.all((flags.train ?? []).map(read)),
    dictionary: await Promise.all((flags.dictionary ?? []).map(read)),
    store: openStoreOf(flags),
    warn: say,
    add,
    givenTags,
  };
  if (flags.predictions !== undefined) {
    const report = await evaluatePredictions(await read(flags.predictions), { ...options, lang });
    return print(report, formatLvcBreakdown(report));
  }
  if (!lang) throw new InputError('Name the language, as in --lang hu. Only --predictions needs none.');
  if (flags.paper) {
    const methods = await evaluatePaper({ ...options, lang });
    return print({ methods }, formatPaperRows(methods));
  }
  const report = await evaluateLvcs({ ...options, lang }, flags.method);
  print(report, formatLvcBreakdown(report));
}

export function evaluateLvcCommand(): Command {
  const predictions = new Option('--predictions <file>', "score a system's finished cupt file instead");
  const paper = new Option('--paper', "compare the paper's rule combinations, baseline, dictionary and CRF");
  return new Command('lvc')
    .description('score light verb constructions against a cupt file, of which the tagger is shown the words alone')
    .argument('<file>', 'the annotated test file')
    .addOption(anyLangOption().makeOptionMandatory(false))
    .addOption(lvcMethodOption('--method', "the model's own"))
    .option('--train <file...>', 'learn from these files alone, instead of using the stored or bundled model')
    .option('--add', 'let --train add to the bundled model')
    .option('--dictionary <file...>', "take the paper's dictionary from these annotated files")
    .option('--given-tags', "use the files' own lemmas, UD tags and trees")
    .addOption(predictions.conflicts(['method', 'paper', 'add', 'dictionary']))
    .addOption(paper.conflicts('method'))
    .addOption(storeOption())
    .addOption(encodingOption())
    .option('--json', 'print the scores as JSON')
    .addHelpText(
      'after',
      examples(
        'lexema evaluate lvc test.cupt --lang hu',
        'lexema evaluate lvc test.cupt --lang en --method crf --train train.cupt',
        'lexema evaluate lvc test.cupt --lang en --paper --train train.cupt',
        'lexema evaluate lvc test.cupt --predictions system.cupt --json',
      ),
    )
    .action(evaluateFile);
}
