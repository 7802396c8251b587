import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import type { BatchGetItemInput, QueryInput } from '@aws-sdk/client-dynamodb';
import type { Store } from '../lib/storage/store.ts';
import type { Item } from '../lib/storage/table.ts';

const NAME = 'lexema';

export interface StandIn {
  /** All that a function needs to find it, and nothing that could lead elsewhere. */
  readonly env: Record<string, string>;
  close(): void;
}

function rowsOf(items: readonly (Item | undefined)[]): object[] {
  return items.flatMap((item) => {
    if (!item) return [];
    const { partition, sort, version, value } = item;
    return { pk: { S: partition }, sk: { S: sort }, version: { N: `${version}` }, json: { S: JSON.stringify(value) } };
  });
}

async function reply({ blobs, table }: Store, request: IncomingMessage): Promise<string | Uint8Array | undefined> {
  if (request.method === 'GET') return blobs.get(`${request.url}`.slice(NAME.length + 2).split('?')[0]);
  const { RequestItems, ExpressionAttributeValues: values } = (await json(request)) as BatchGetItemInput & QueryInput;
  if (RequestItems) {
    const keys = RequestItems[NAME].Keys?.map(({ pk, sk }) => ({ partition: `${pk.S}`, sort: `${sk.S}` }));
    return JSON.stringify({ Responses: { [NAME]: rowsOf(await table.get(keys ?? [])) } });
  }
  if (!values?.[':pk']) return undefined;
  const { items } = await table.query(`${values[':pk'].S}`, { prefix: values[':prefix']?.S });
  return JSON.stringify({ Items: rowsOf(items) });
}

/** Serves a small store's reads on loopback in the protocols of DynamoDB and S3, so that the real SDK is timed. */
export async function startStandIn(store: Store): Promise<StandIn> {
  const server = createServer(async (request, response) => {
    const body = await reply(store, request);
    response.writeHead(body === undefined ? 400 : 200).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    env: {
      AWS_EC2_METADATA_DISABLED: 'true',
      AWS_ACCESS_KEY_ID: 'bench',
      AWS_SECRET_ACCESS_KEY: 'bench',
      AWS_REGION: 'eu-central-1',
      AWS_ENDPOINT_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
      LEXEMA_BUCKET: NAME,
      LEXEMA_TABLE: NAME,
      LEXEMA_TRAINING_MACHINE: NAME,
    },
    close: () => server.close().closeAllConnections(),
  };
}
