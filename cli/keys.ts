import { Command } from 'commander';
import { REVOCATION_SECONDS, SCOPES, type Scope } from '../lib/service/scopes.ts';
import { openStore } from '../lib/storage/embedded.ts';
import { say } from './messages.ts';
import { choiceOption, examples } from './options.ts';
import { type StoreFlags, storeOption } from './store.ts';

const CREATE = 'lexema keys create "web shop" --scope tag --store aws://lexema-dev';
const LIST = 'lexema keys list --store aws://lexema-dev';
const REVOKE = 'lexema keys revoke "web shop" --store aws://lexema-dev';

function createCommand(): Command {
  return new Command('create')
    .description('make a key and print it, this once')
    .argument('<name>', 'who or what will use it')
    .addOption(choiceOption('--scope <scope>', 'what it may do; each includes those before it', SCOPES).default('tag'))
    .addOption(storeOption())
    .addHelpText('after', examples(CREATE))
    .action(async (name: string, flags: StoreFlags & { scope: Scope }): Promise<void> => {
      const { createKey } = await import('../lib/service/keys.ts');
      const store = openStore(flags.store);
      const { key, id, scope } = await createKey(store, { name, scope: flags.scope });
      console.log(key);
      say(`made key ${id}, which may ${scope}. Copy it now: only its hash is kept.`);
      if (!store.remote) say('it is in a folder, where no stack will see it. For a stack, add --store aws://STACK.');
    });
}

function listCommand(): Command {
  return new Command('list')
    .description("list each key's id, scope, date and name")
    .addOption(storeOption())
    .addHelpText('after', examples(LIST))
    .action(async (flags: StoreFlags): Promise<void> => {
      const { listKeys } = await import('../lib/service/keys.ts');
      const keys = await listKeys(openStore(flags.store));
      if (keys.length === 0) say('this store has no keys. Check that --store names the stack.');
      for (const { id, scope, created, name } of keys) console.log(`${id}  ${scope.padEnd(10)}  ${created}  ${name}`);
    });
}

function revokeCommand(): Command {
  return new Command('revoke')
    .description('stop accepting a key')
    .argument('<key>', 'its id or name, or the key itself')
    .addOption(storeOption())
    .addHelpText('after', examples(REVOKE))
    .action(async (which: string, flags: StoreFlags): Promise<void> => {
      const { revokeKey } = await import('../lib/service/keys.ts');
      const { id, name } = await revokeKey(openStore(flags.store), which);
      say(`revoked key ${id} (${name}). It stops working within ${REVOCATION_SECONDS} seconds.`);
    });
}

export function keysCommand(): Command {
  return new Command('keys')
    .description("make, list and revoke the keys to a deployed stack's API")
    .addCommand(createCommand())
    .addCommand(listCommand())
    .addCommand(revokeCommand())
    .addHelpText('after', examples(CREATE, LIST, REVOKE));
}
