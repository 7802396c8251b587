import { GetObjectCommand, PutObjectCommand, S3Client } from '@aws-sdk/client-s3';
import { InputError, LimitError } from '../document/errors.ts';
import { anyLanguage } from '../languages/index.ts';
import { importAnnotationFile } from '../service/import-annotations.ts';
import { annotationsLanded } from '../service/training/runs.ts';
import type { Workflows } from '../service/training/workflows.ts';
import { clientSettings } from '../storage/aws-settings.ts';
import { Collection } from '../storage/collection.ts';
import { digestOf, keyPart } from '../storage/keys.ts';
import type { Store } from '../storage/store.ts';
import type { Landing } from './s3-events.ts';

export interface Inbox {
  readonly bucket: string;
  readonly store: Store;
  readonly workflows: Workflows;
}

export type Outcome = 'imported' | 'rejected' | 'duplicate';

const FORMAT = 1;
const MAX_FILE_MB = 20;
/** S3 allows 1,024, and a report's key adds to the file's. */
const MAX_PATH_BYTES = 900;

const s3 = new S3Client(clientSettings());

function placeOf(key: string): { lang: string; name: string } {
  const [, folder, name] = /^annotations\/([^/]+)\/(.+)$/s.exec(key) ?? [];
  if (!name)
    throw new InputError(`${key}: the file is in no language's folder. Put it in annotations/hu/ or annotations/en/.`);
  return { lang: anyLanguage(folder.toLowerCase()).code, name };
}

async function download(bucket: string, { key, versionId, size }: Landing): Promise<Uint8Array> {
  if (size > MAX_FILE_MB * 1e6) throw new LimitError(`${key}: a file may have at most ${MAX_FILE_MB} MB. Split it.`);
  try {
    const { Body } = await s3.send(new GetObjectCommand({ Bucket: bucket, Key: key, VersionId: versionId }));
    return (await Body?.transformToByteArray()) ?? new Uint8Array();
  } catch (error) {
    if ((error as Error).name !== 'NoSuchVersion') throw error;
    throw new InputError(`${key}: this version was deleted before it could be read. Upload the file again.`);
  }
}

async function importVersion({ bucket, store, workflows }: Inbox, landing: Landing): Promise<object> {
  const { lang, name } = placeOf(landing.key);
  const result = await importAnnotationFile(store, lang, name, await download(bucket, landing));
  await annotationsLanded(store, workflows, lang);
  return result;
}

/** A report may quote the file, so it goes beside it in the bucket and not to the log. */
async function report(bucket: string, { key, versionId }: Landing, outcome: Outcome, details: object): Promise<void> {
  const path = key.slice('annotations/'.length);
  const Key = `reports/${outcome}/${Buffer.byteLength(path) > MAX_PATH_BYTES ? digestOf(path) : path}.json`;
  const content = { format: FORMAT, file: key, versionId, outcome, at: new Date().toISOString(), ...details };
  const Body = `${JSON.stringify(content, null, 2)}\n`;
  await s3.send(new PutObjectCommand({ Bucket: bucket, Key, Body, ContentType: 'application/json; charset=utf-8' }));
}

/** Events come at least once and in any order. Importing a file again would undo the corrections made since. */
export async function receiveFile(inbox: Inbox, landing: Landing): Promise<Outcome> {
  const imported = new Collection<Landing>(inbox.store.table, `files/${keyPart(landing.key)}`, FORMAT);
  const versions = await imported.all();
  if (versions.some(({ versionId }) => versionId === landing.versionId)) return 'duplicate';
  let result: object;
  try {
    result = await importVersion(inbox, landing);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    await report(inbox.bucket, landing, 'rejected', { error: error.message });
    return 'rejected';
  }
  // Where two versions label the same line, the later upload has the last word.
  const overtaking = versions.filter(({ order }) => order > landing.order).sort((a, b) => (a.order < b.order ? -1 : 1));
  for (const later of overtaking) await importVersion(inbox, later);
  if (overtaking.length === 0) await report(inbox.bucket, landing, 'imported', { result });
  await imported.put(keyPart(landing.versionId), landing, undefined);
  return 'imported';
}
