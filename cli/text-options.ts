import type { Command } from 'commander';
import { LINE_MODES } from '../lib/grammar/tokeniser/segment.ts';
import { choiceOption, columnsOption, encodingOption, lvcMethodOption } from './options.ts';
import { storeOption } from './store.ts';

/** The options of every command that reads running text and finds its LVCs. */
export function withTextOptions(command: Command): Command {
  return command
    .addOption(choiceOption('--lines <mode>', 'what a line of raw text is; by default a break is a space', LINE_MODES))
    .addOption(columnsOption())
    .addOption(encodingOption())
    .addOption(lvcMethodOption('--lvc-method', "the model's own"))
    .addOption(storeOption());
}
