import { Collection } from '../../storage/collection.ts';
import { keyPart } from '../../storage/keys.ts';
import type { StoredVersion } from '../models/live-model.ts';
import type { AnySlot } from './model-refs.ts';
import type { ModelReport } from './report.ts';

const FORMAT = 1;

export interface Verdict {
  readonly promote: boolean;
  readonly reason: string;
}

export interface Assessment {
  /** Null with too few annotations to cross-validate. */
  readonly report: ModelReport | null;
  /** Absent if the version went live without the gate. */
  readonly verdict?: Verdict;
}

/** By the id of the version. */
export const assessments = ({ store, lang, name }: AnySlot): Collection<Assessment> =>
  new Collection(store.table, `training/${keyPart(lang)}/assessments/${keyPart(name)}`, FORMAT);

/** By `keyPart` of the slot's name, the last version that the gate turned down. */
export const rejections = ({ store, lang }: AnySlot): Collection<StoredVersion> =>
  new Collection(store.table, `training/${keyPart(lang)}/rejections`, FORMAT);
