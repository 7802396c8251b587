import { Command } from 'commander';
import { formatTable } from '../lib/evaluation/table.ts';
import type { SentenceImportReport } from '../lib/service/models/import-sentences.ts';
import { readAnnotatedInput } from './input.ts';
import { say } from './messages.ts';
import { anyLangOption, encodingOption, examples, lvcMethodOption } from './options.ts';
import { type StoreFlags, storeOption } from './store.ts';

interface TrainFlags extends StoreFlags {
  readonly lang: string;
  readonly method?: string;
  readonly fromScratch?: boolean;
  readonly encoding?: string;
  readonly json?: boolean;
}

function printReport(model: string, report: SentenceImportReport, { json }: TrainFlags): void {
  const { added, corrected, unchanged, sentences, retrained, notes } = report;
  for (const note of notes) say(note);
  const row = [model, ...[added, corrected, unchanged, sentences].map(String), retrained ? 'trained' : 'up to date'];
  const header = ['model', 'added', 'corrected', 'unchanged', 'sentences', 'state'];
  process.stdout.write(json ? `${JSON.stringify(report, null, 2)}\n` : formatTable(header, [row]));
}

function withCommonOptions(command: Command): Command {
  return command
    .addOption(anyLangOption())
    .addOption(encodingOption())
    .addOption(storeOption())
    .option('--json', 'print the report as JSON');
}

export function trainLvcCommand(): Command {
  return withCommonOptions(new Command('lvc'))
    .description(
      'keep sentences with marked light verb constructions in the store and train a model, which tag then uses',
    )
    .argument('<file...>', 'cupt files, or CoNLL-U with Lvc=')
    .addOption(lvcMethodOption('--method', 'the last one trained, else classifier'))
    .option('--from-scratch', 'learn from these files alone, instead of adding to the bundled model')
    .addHelpText(
      'after',
      examples('lexema train lvc corrections.cupt --lang hu', 'lexema train lvc train.cupt --lang de'),
    )
    .action(async (paths: string[], flags: TrainFlags): Promise<void> => {
      const { trainLvcs } = await import('../lib/service/lvcs/train-lvcs.ts');
      const report = await trainLvcs((await readAnnotatedInput(paths, flags)).flat(), flags);
      printReport(report.extendsBundled ? `bundled + ${report.method}` : report.method, report, flags);
    });
}

export function trainGrammarCommand(): Command {
  return withCommonOptions(new Command('grammar'))
    .description('keep a treebank in the store and train a parser on it, which tag then uses')
    .argument('<file...>', 'CoNLL-U files with Universal Dependencies trees')
    .option('--from-scratch', 'train the tagger and lemmatiser too, from these files alone')
    .addHelpText('after', examples('lexema train grammar train.conllu --lang hu'))
    .action(async (paths: string[], flags: TrainFlags): Promise<void> => {
      const { trainGrammar } = await import('../lib/service/treebank/train-grammar.ts');
      printReport('grammar', await trainGrammar((await readAnnotatedInput(paths, flags)).flat(), flags), flags);
    });
}
