import { Command } from 'commander';
import { examples } from './options.ts';
import { trainSensesCommand } from './train-senses.ts';

export function trainCommand(): Command {
  return new Command('train')
    .description('learn from your own labelled files')
    .addCommand(trainSensesCommand())
    .addHelpText('after', examples('lexema train senses lines.tsv --lang hu'));
}
