#!/usr/bin/env node
import { InputError } from '../lib/document/errors.ts';
import { StorageError } from '../lib/storage/errors.ts';
import { say } from './messages.ts';
import { lexemaCommand } from './program.ts';

// The SDK's notice about its future releases is nothing that a user of an aws:// store can act on.
process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true';

// A reader such as `head` has seen enough.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit(0);
  say(`cannot write the output: ${error.message}`);
  process.exit(1);
});

try {
  await lexemaCommand().parseAsync();
} catch (error) {
  // Anything but a fault of the input or the system is a bug, and keeps its stack.
  if (!(error instanceof InputError || error instanceof StorageError || (error instanceof Error && 'syscall' in error)))
    throw error;
  say(error.message);
  process.exit(1);
}
