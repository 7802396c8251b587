import { Command } from 'commander';
import { REVOCATION_SECONDS, SCOPES, type Scope } from '../lib/service/scopes.ts';
import { say } from './messages.ts';
import { choiceOption, examples } from './options.ts';
import { openStoreOf, type StoreFlags, storeOption } from './store.ts';

const CREATE = 'lexema keys create --name "web shop" --scope tag';
const LIST = 'lexema keys list';
const REVOKE = 'lexema keys revoke "web shop"';

function createCommand(): Command {
  return new Command('create')
    .description('make a key and print it, this once')
    .option('--name <name>', 'who or what will use it', 'unnamed')
    .addOption(choiceOption('--scope <scope>', 'what it may do; each includes those before it', SCOPES).default('tag'))
    .addOption(storeOption())
    .addHelpText('after', examples(CREATE))
    .action(async (flags: StoreFlags & { name: string; scope: Scope }): Promise<void> => {
      const { createKey } = await import('../lib/service/keys.ts');
      const { key, id, scope } = await createKey(await openStoreOf(flags), flags);
      console.log(key);
      say(`made key ${id}, which may ${scope}. Copy it now: only its hash is kept.`);
    });
}

function listCommand(): Command {
  return new Command('list')
    .description("list each key's id, scope, date and name")
    .addOption(storeOption())
    .addHelpText('after', examples(LIST))
    .action(async (flags: StoreFlags): Promise<void> => {
      const { listKeys } = await import('../lib/service/keys.ts');
      const keys = await listKeys(await openStoreOf(flags));
      if (keys.length === 0) say('this store has no keys. Make one with lexema keys create.');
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
      const { id, name } = await revokeKey(await openStoreOf(flags), which);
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
