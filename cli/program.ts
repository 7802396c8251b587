import { createRequire } from 'node:module';
import { Command } from 'commander';
import { concordanceCommand } from './concordance.ts';
import { copyCommand } from './copy.ts';
import { evaluateCommand } from './evaluate.ts';
import { explainCommand } from './explain.ts';
import { keysCommand } from './keys.ts';
import { lexiconCommand } from './lexicon.ts';
import { listsCommand } from './lists.ts';
import { examples } from './options.ts';
import { resetCommand } from './reset.ts';
import { rollbackCommand, versionsCommand } from './rollback.ts';
import { runsCommand } from './runs.ts';
import { serveCommand } from './serve.ts';
import { tagCommand } from './tag.ts';
import { trainCommand } from './train.ts';

const { version, description } = createRequire(import.meta.url)('lexema/package.json');

export function lexemaCommand(): Command {
  return new Command('lexema')
    .description(description)
    .version(version)
    .addCommand(tagCommand())
    .addCommand(trainCommand())
    .addCommand(evaluateCommand())
    .addCommand(explainCommand())
    .addCommand(concordanceCommand())
    .addCommand(lexiconCommand())
    .addCommand(listsCommand())
    .addCommand(runsCommand())
    .addCommand(versionsCommand())
    .addCommand(rollbackCommand())
    .addCommand(resetCommand())
    .addCommand(copyCommand())
    .addCommand(serveCommand())
    .addCommand(keysCommand())
    .addHelpText('after', examples('echo "She made a quick decision." | lexema tag --lang en', 'lexema tag --help'));
}
