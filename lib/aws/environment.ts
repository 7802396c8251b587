import { openAwsStore } from '../storage/aws.ts';
import type { Store } from '../storage/store.ts';

export function setting(name: string): string {
  const value = process.env[name];
  if (!value) throw new Error(`${name} is not set. serverless.yml sets it for each function that needs it.`);
  return value;
}

/** With `recheckMs` 0, nothing cached is trusted without a look at the table. */
export function stackStore(recheckMs?: number): Store {
  return openAwsStore({ bucket: setting('LEXEMA_BUCKET'), table: setting('LEXEMA_TABLE'), recheckMs });
}
