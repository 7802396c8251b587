#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command } from 'commander';
import { InputError } from '../lib/document/errors.ts';
import { StorageError } from '../lib/storage/errors.ts';
import { concordanceCommand } from './concordance.ts';
import { copyCommand } from './copy.ts';
import { evaluateCommand } from './evaluate.ts';
import { explainCommand } from './explain.ts';
import { keysCommand } from './keys.ts';
import { lexiconCommand } from './lexicon.ts';
import { listsCommand } from './lists.ts';
import { say } from './messages.ts';
import { examples } from './options.ts';
import { resetCommand } from './reset.ts';
import { rollbackCommand, versionsCommand } from './rollback.ts';
import { runsCommand } from './runs.ts';
import { serveCommand } from './serve.ts';
import { tagCommand } from './tag.ts';
import { trainCommand } from './train.ts';

const { version, description } = createRequire(import.meta.url)('lexema/package.json');

// The SDK's notice about its future releases is nothing that a user of an aws:// store can act on.
process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true';

// A reader such as `head` has seen enough.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit(0);
  say(`cannot write the output: ${error.message}`);
  process.exit(1);
});

const program = new Command('lexema')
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

try {
  await program.parseAsync();
} catch (error) {
  // Anything but a fault of the input or the system is a bug, and keeps its stack.
  if (!(error instanceof InputError || error instanceof StorageError || (error instanceof Error && 'syscall' in error)))
    throw error;
  say(error.message);
  process.exit(1);
}
