import { digestOf } from '../../storage/keys.ts';
import type { Store } from '../../storage/store.ts';

const FORMAT = 1;

/** What a model learns from: labelled lines, or sentences. */
export interface Digested {
  readonly digest: string;
  readonly lines?: readonly object[];
  readonly sentences?: readonly object[];
}

export const annotationsOf = (data: Digested): readonly object[] => data.lines ?? data.sentences ?? [];

const marksOf = (data: Digested): string[] =>
  annotationsOf(data).map((annotation) => digestOf(JSON.stringify(annotation)).slice(0, 16));

/** Unlike the data's own digest, it leaves out the definition. */
export const annotationsDigest = (data: Digested): string => digestOf(marksOf(data).sort().join());

const marksKey = (digest: string): string => `models/${digest}.learnt.json`;

/** Only digests are kept, so that a deleted annotation leaves no text behind. */
export async function saveLearnt(store: Store, data: Digested): Promise<void> {
  // A rebuilt model may have lost annotations, but keeps its digest and the first record of it.
  if (await store.blobs.get(marksKey(data.digest))) return;
  await store.blobs.put(marksKey(data.digest), Buffer.from(JSON.stringify({ format: FORMAT, marks: marksOf(data) })));
}

/** For each of today's annotations, whether a version learnt from it as it stands. All false if that is not known. */
export async function wasLearnt(store: Store, learntFrom: string, data: Digested): Promise<boolean[]> {
  if (learntFrom === data.digest) return annotationsOf(data).map(() => true);
  const bytes = await store.blobs.get(marksKey(learntFrom));
  const saved = bytes && JSON.parse(new TextDecoder().decode(bytes));
  const known = new Set<string>(saved?.format === FORMAT ? saved.marks : []);
  return marksOf(data).map((mark) => known.has(mark));
}

export function narrowed<Data extends Digested>(data: Data, kept: readonly boolean[]): Data {
  return { ...data, [data.lines ? 'lines' : 'sentences']: annotationsOf(data).filter((_, at) => kept[at]) };
}
