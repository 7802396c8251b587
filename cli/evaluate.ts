import { Command } from 'commander';
import { evaluateGrammarCommand } from './evaluate-grammar.ts';
import { evaluateLvcCommand } from './evaluate-lvc.ts';
import { evaluateSensesCommand } from './evaluate-senses.ts';
import { examples } from './options.ts';

export function evaluateCommand(): Command {
  return new Command('evaluate')
    .description('score the models against annotated files')
    .addCommand(evaluateSensesCommand())
    .addCommand(evaluateLvcCommand())
    .addCommand(evaluateGrammarCommand())
    .addHelpText(
      'after',
      examples('lexema evaluate senses lines.tsv --lang hu', 'lexema evaluate grammar test.conllu --lang en'),
    );
}
