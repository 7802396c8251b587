import { existsSync } from 'node:fs';
import { Option } from 'commander';
import { openStore } from '../lib/storage/embedded.ts';
import type { Store } from '../lib/storage/store.ts';
import { say } from './messages.ts';

export interface StoreFlags {
  readonly store?: string;
}

export function storeOption(): Option {
  return new Option(
    '--store <place>',
    'a folder or aws://STACK with your annotations and models; by default LEXEMA_STORE, else .lexema',
  );
}

/** For a command that reads the store. */
export function openStoreOf({ store }: StoreFlags): Store {
  const opened = openStore(store);
  if (store !== undefined && !opened.remote && !existsSync(store))
    say(`there is no store at ${store} yet: using the bundled models.`);
  return opened;
}
