import { createRequire } from 'node:module';
import { InputError } from '../document/errors.ts';
import { clientSettings } from './aws-settings.ts';
import { blobsAt, lazily, RECHECK_MS, type Store, tableAt } from './store.ts';

const ADDRESS = /^aws:\/\/([\w.-]+)(?:\/([\w.-]+))?\/?$/i;

/** True of any URL, so that a mistyped address is refused and not made into a folder. */
export const isAddress = (name: string): boolean => /^[a-z][a-z0-9]+:\/|^aws:/i.test(name);

/** The outputs of a deployed stack, by name. */
async function stackOutputs(stack: string): Promise<Record<string, string | undefined>> {
  // Required here, so that no Lambda bundle holds this client.
  const sdk: typeof import('@aws-sdk/client-cloudformation') = createRequire(import.meta.url)(
    '@aws-sdk/client-cloudformation',
  );
  const client = new sdk.CloudFormationClient(clientSettings());
  const { Stacks } = await client.send(new sdk.DescribeStacksCommand({ StackName: stack }));
  return Object.fromEntries((Stacks?.[0]?.Outputs ?? []).map(({ OutputKey, OutputValue }) => [OutputKey, OutputValue]));
}

async function namesOfStack(stack: string): Promise<{ bucket: string; table: string }> {
  const { StoreBucket: bucket, StoreTable: table } = await stackOutputs(stack);
  if (bucket && table) return { bucket, table };
  throw new InputError(
    `The stack ${stack} has no outputs StoreBucket and StoreTable: it is not Lexema's, or not yet deployed. ` +
      'Name another, or give aws://BUCKET/TABLE.',
  );
}

/** `aws://STACK` or `aws://BUCKET/TABLE`. The SDK is loaded, and the stack looked up, at the first use. */
export function storeAtAddress(address: string): Store {
  const [, first, table] = ADDRESS.exec(address) ?? [];
  if (!first) throw new InputError(`"${address}" names no store. Give a folder, aws://STACK or aws://BUCKET/TABLE.`);
  const open = lazily(async () => {
    const { openAwsStore } = await import('./aws.ts');
    return openAwsStore(table ? { bucket: first, table } : await namesOfStack(first));
  });
  return {
    blobs: blobsAt(address, async () => (await open()).blobs),
    table: tableAt(address, async () => (await open()).table),
    remote: { recheckMs: RECHECK_MS },
  };
}
