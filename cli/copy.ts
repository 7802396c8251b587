import { Command } from 'commander';
import { InputError } from '../lib/document/errors.ts';
import type { CopyOptions, CopyReport } from '../lib/service/transfer/copy-store.ts';
import { say } from './messages.ts';
import { anyLangOption, examples } from './options.ts';

const PARTS = ['annotations', 'definitions', 'lists', 'models'] as const;
const OUTCOMES = { added: 'added', replaced: 'replaced', unchanged: 'unchanged', kept: 'different and kept' } as const;

function printReport(report: CopyReport): void {
  for (const part of PARTS) {
    const counts = (Object.keys(OUTCOMES) as (keyof typeof OUTCOMES)[])
      .filter((outcome) => report[part][outcome] > 0)
      .map((outcome) => `${report[part][outcome]} ${OUTCOMES[outcome]}`);
    if (counts.length > 0) console.log(`${report.lang} ${part}: ${counts.join(', ')}`);
  }
}

export function copyCommand(): Command {
  return new Command('copy')
    .description("add one store's annotations, lists and models to another")
    .argument('<from>', 'a folder, aws://STACK or aws://BUCKET/TABLE')
    .argument('<to>', 'the same; nothing in it is deleted')
    .addOption(anyLangOption().makeOptionMandatory(false))
    .option('--overwrite', 'where the stores disagree about a label, gloss or list, take that of <from>')
    .addHelpText('after', examples('lexema copy .lexema aws://lexema-prod', 'lexema copy aws://lexema-prod backup'))
    .action(async (from: string, to: string, flags: CopyOptions): Promise<void> => {
      const { copyStore } = await import('../lib/service/transfer/copy-store.ts');
      const reports = await copyStore(from, to, flags);
      if (reports.length === 0)
        throw new InputError(`${from} holds nothing to copy. Check its name, and that it comes first.`);
      reports.forEach(printReport);
      if (reports.some(({ annotations, lists }) => annotations.kept + lists.kept > 0)) {
        say(`where the stores disagree, ${to} has kept its own. --overwrite takes those of ${from}.`);
      }
      if (reports.some(({ models }) => models.kept > 0)) {
        say(`${to} has kept models of its own. Its next training run learns from what was added.`);
      }
    });
}
