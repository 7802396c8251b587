import { setTimeout as sleep } from 'node:timers/promises';
import {
  type AttributeValue,
  BatchGetItemCommand,
  type ConditionalCheckFailedException,
  DeleteItemCommand,
  type DynamoDBClient,
  PutItemCommand,
  QueryCommand,
} from '@aws-sdk/client-dynamodb';
import { type Item, type Key, newVersion, type Page, type Query, recordJson, startOf, type Table } from './table.ts';

type Row = Record<string, AttributeValue>;

const BATCH_KEYS = 100;
/** Replies in a row that bring nothing, before giving up. */
const MAX_STALLS = 6;
const FIRST_WAIT_MS = 25;

const rowKey = ({ partition, sort }: Key): Row => ({ pk: { S: partition }, sk: { S: sort } });
const idOf = ({ partition, sort }: Key): string => `${partition} ${sort}`;
const numeric = (value: number): AttributeValue => ({ N: String(value) });

function itemOf({ pk, sk, version, json }: Row): Item {
  const value: unknown = JSON.parse(json.S as string);
  return { partition: pk.S as string, sort: sk.S as string, version: Number(version.N), value };
}

function conditionOn(version: number | undefined): { ConditionExpression: string; ExpressionAttributeValues?: Row } {
  if (version === undefined) return { ConditionExpression: 'attribute_not_exists(pk)' };
  return { ConditionExpression: 'version = :version', ExpressionAttributeValues: { ':version': numeric(version) } };
}

function refusal(error: unknown): ConditionalCheckFailedException {
  if ((error as Error).name !== 'ConditionalCheckFailedException') throw error;
  return error as ConditionalCheckFailedException;
}

export class DynamoTable implements Table {
  private readonly name: string;
  private readonly client: DynamoDBClient;

  constructor(name: string, client: DynamoDBClient) {
    this.name = name;
    this.client = client;
  }

  async get(keys: readonly Key[]): Promise<(Item | undefined)[]> {
    const distinct = [...new Map(keys.map((key) => [idOf(key), rowKey(key)])).values()];
    const batches: Promise<Row[]>[] = [];
    for (let at = 0; at < distinct.length; at += BATCH_KEYS) {
      batches.push(this.getBatch(distinct.slice(at, at + BATCH_KEYS)));
    }
    const items = (await Promise.all(batches)).flat().map(itemOf);
    const found = new Map(items.map((item) => [idOf(item), item]));
    return keys.map((key) => found.get(idOf(key)));
  }

  async query(partition: string, query: Query = {}): Promise<Page> {
    const { prefix, limit } = query;
    const after = startOf(query);
    if (after === null) return { items: [] };
    const { Items = [], LastEvaluatedKey } = await this.client.send(
      new QueryCommand({
        TableName: this.name,
        ConsistentRead: true,
        KeyConditionExpression: prefix ? 'pk = :pk AND begins_with(sk, :prefix)' : 'pk = :pk',
        ExpressionAttributeValues: { ':pk': { S: partition }, ...(prefix && { ':prefix': { S: prefix } }) },
        ExclusiveStartKey: after === undefined ? undefined : rowKey({ partition, sort: after }),
        Limit: limit,
      }),
    );
    return { items: Items.map(itemOf), ...(LastEvaluatedKey?.sk && { next: LastEvaluatedKey.sk.S }) };
  }

  async put(key: Key, value: object, version: number | undefined, expires?: Date): Promise<boolean> {
    const next = newVersion();
    const row: Row = { ...rowKey(key), json: { S: recordJson(value) }, version: numeric(next) };
    if (version !== undefined) row.replaced = numeric(version);
    if (expires) row.expires = numeric(Math.ceil(expires.getTime() / 1000));
    try {
      await this.client.send(
        new PutItemCommand({
          TableName: this.name,
          Item: row,
          ...conditionOn(version),
          ReturnValuesOnConditionCheckFailure: 'ALL_OLD',
        }),
      );
      return true;
    } catch (error) {
      // When a reply is lost the SDK sends the write again, and meets its own first attempt or what replaced that.
      const { Item: met } = refusal(error);
      return [met?.version?.N, met?.replaced?.N].includes(String(next));
    }
  }

  async delete(key: Key, version: number): Promise<boolean> {
    try {
      await this.client.send(
        new DeleteItemCommand({
          TableName: this.name,
          Key: rowKey(key),
          ...conditionOn(version),
          ReturnValuesOnConditionCheckFailure: 'ALL_OLD',
        }),
      );
      return true;
    } catch (error) {
      // A second attempt that finds nothing is taken to follow a first that worked.
      const { Item: met, $metadata } = refusal(error);
      return !met && ($metadata?.attempts ?? 1) > 1;
    }
  }

  private async getBatch(keys: Row[]): Promise<Row[]> {
    const rows: Row[] = [];
    let [wanted, stalls] = [keys, 0];
    for (;;) {
      const { Responses, UnprocessedKeys } = await this.client.send(
        new BatchGetItemCommand({ RequestItems: { [this.name]: { Keys: wanted, ConsistentRead: true } } }),
      );
      rows.push(...(Responses?.[this.name] ?? []));
      const left = UnprocessedKeys?.[this.name]?.Keys ?? [];
      if (left.length === 0) return rows;
      stalls = left.length < wanted.length ? 0 : stalls + 1;
      if (stalls === MAX_STALLS) throw new Error(`it is throttled, and left ${left.length} of the keys unread`);
      wanted = left;
      await sleep(Math.random() * FIRST_WAIT_MS * 2 ** stalls);
    }
  }
}
