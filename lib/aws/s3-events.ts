import type { S3Event } from 'aws-lambda';

/** One version of an object that was written. */
export interface Landing {
  readonly key: string;
  readonly versionId: string;
  /** Orders the versions of one key, as text. */
  readonly order: string;
  readonly size: number;
}

const SEQUENCER_DIGITS = 40;

/** S3's test message has no records, and a folder made in the console is no file. */
export function landingsOf(message: string): Landing[] {
  const { Records = [] } = JSON.parse(message) as Partial<S3Event>;
  return Records.map(({ s3: { object } }) => ({
    key: decodeURIComponent(object.key.replaceAll('+', ' ')),
    versionId: object.versionId ?? 'null',
    order: (object.sequencer ?? '').padStart(SEQUENCER_DIGITS, '0'),
    size: object.size,
  })).filter(({ key }) => !key.endsWith('/'));
}
