import { Command } from 'commander';
import { formatTable } from '../lib/evaluation/table.ts';
import { inert } from '../lib/formats/inert.ts';
import { SENSE_FORMATS } from '../lib/formats/registry.ts';
import { METHODS, type Method } from '../lib/senses/settings.ts';
import type { LemmaReport } from '../lib/service/senses/import-report.ts';
import type { TrainingLine } from '../lib/service/senses/labelled-lines.ts';
import { checkInput, STANDARD_INPUT } from './input.ts';
import { say } from './messages.ts';
import { choiceOption, encodingOption, examples, keyOption, langOption, lemmaOption } from './options.ts';
import { type StoreFlags, storeOption } from './store.ts';

interface TrainSensesFlags extends StoreFlags {
  readonly lang: string;
  readonly method?: Method;
  readonly fromScratch?: boolean;
  readonly inventory?: string;
  readonly from?: string;
  readonly encoding?: string;
  readonly key?: string;
  readonly lemma?: string;
  readonly json?: boolean;
}

function outcomeOf({ model, retrained, extendsBundled }: LemmaReport): string {
  if (model === null) return 'none';
  if (!retrained) return 'up to date';
  return extendsBundled ? 'extended' : 'trained';
}

function formatReport(lemmas: readonly LemmaReport[]): string {
  const rows = lemmas.map((report) => {
    const { lemma, pos, added, corrected, unchanged, lines } = report;
    return [inert(lemma), pos, ...[added, corrected, unchanged, lines].map(String), outcomeOf(report)];
  });
  return formatTable(['lemma', 'pos', 'added', 'corrected', 'unchanged', 'in all', 'model'], rows);
}

async function trainOnFiles(paths: readonly string[], flags: TrainSensesFlags): Promise<void> {
  const { readInventory, readSenseLines } = await import('../lib/formats/sense-lines.ts');
  const { trainSenses } = await import('../lib/service/senses/train-senses.ts');
  for (const path of paths) await checkInput(path);
  const files: TrainingLine[][] = [];
  for (const path of paths) {
    const bytes = path === STANDARD_INPUT ? process.stdin : undefined;
    files.push(await readSenseLines(bytes ? 'standard input' : path, { ...flags, bytes, warn: say }));
  }
  const inventory = flags.inventory === undefined ? [] : await readInventory(flags.inventory, flags.encoding);
  const report = await trainSenses(files.flat(), { ...flags, inventory });
  for (const note of report.notes) say(note);
  process.stdout.write(flags.json ? `${JSON.stringify(report, null, 2)}\n` : formatReport(report.lemmas));
}

export function trainSensesCommand(): Command {
  return new Command('senses')
    .description('keep labelled lines in the store and train a model for each lemma, which tag then uses')
    .argument('<file...>', 'kwic tables (.tsv, .csv, .xlsx), Senseval files, or CoNLL-U with Sense=')
    .addOption(langOption())
    .addOption(choiceOption('--method <name>', "by default the lemma's last method, else combined", METHODS))
    .option('--from-scratch', "replace each lemma's senses with yours, instead of adding to them")
    .option('--inventory <file>', 'a table of lemma, sense, gloss and, for a set, sense_lemma')
    .addOption(choiceOption('--from <format>', "by default the extension's, else kwic", SENSE_FORMATS))
    .addOption(lemmaOption())
    .addOption(keyOption())
    .addOption(encodingOption())
    .addOption(storeOption())
    .option('--json', 'print the report as JSON')
    .addHelpText(
      'after',
      examples(
        'lexema train senses lines.xlsx --lang hu',
        'lexema train senses bank.tsv --lang en --from-scratch --inventory senses.tsv',
      ),
    )
    .action(trainOnFiles);
}
