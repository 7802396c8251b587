import { Command } from 'commander';
import { examples } from './options.ts';
import { trainSensesCommand } from './train-senses.ts';
import { trainGrammarCommand, trainLvcCommand } from './train-sentences.ts';

export function trainCommand(): Command {
  return new Command('train')
    .description('learn from your own labelled files')
    .addCommand(trainSensesCommand())
    .addCommand(trainLvcCommand())
    .addCommand(trainGrammarCommand())
    .addHelpText(
      'after',
      examples('lexema train senses lines.tsv --lang hu', 'lexema train lvc sentences.cupt --lang hu'),
    );
}
