import type { SenseLine } from '../../document/sense-line.ts';
import type { CatalogueEntry } from '../../senses/catalogue.ts';
import type { SenseEntry } from '../../senses/model.ts';
import type { Method } from '../../senses/settings.ts';
import { Collection } from '../../storage/collection.ts';
import { digestOf, keyPart } from '../../storage/keys.ts';
import type { Store } from '../../storage/store.ts';
import type { StoredVersion } from '../models/live-model.ts';

const FORMAT = 1;

/** What a model is to decide. With its annotations, it is all that training needs. */
export interface LemmaDefinition {
  readonly entry: CatalogueEntry;
  /** The lemma or set that its annotations are filed under. */
  readonly lemma: string;
  /** The user's senses. One that no line has stays out of the model. */
  readonly senses: readonly SenseEntry[];
  readonly method: Method;
  /** It adds to the bundled model of the same name. */
  readonly extendsBundled: boolean;
}

export interface Annotation extends SenseLine {
  readonly sense: string;
  /** The name of the entry that learns from it. */
  readonly model: string;
}

/** A model means nothing with other versions than these. */
export interface Foundations {
  readonly features: number;
  readonly tagger: string;
  readonly vectors: string;
  /** Null if it adds to no bundled model. */
  readonly bundled: string | null;
}

export interface ModelVersion extends StoredVersion {
  readonly entry: CatalogueEntry;
  readonly builtOn: Foundations;
  readonly lines: number;
}

/** What a store holds about the senses of one language. */
export interface SenseRecords {
  /** By `keyPart` of the entry's name, as is `live`. */
  readonly definitions: Collection<LemmaDefinition>;
  readonly annotations: Collection<Annotation>;
  readonly live: Collection<ModelVersion>;
  readonly history: Collection<ModelVersion>;
}

export const sensePartition = (lang: string, name: string): string => `senses/${keyPart(lang)}/${name}`;

export function senseRecords({ table }: Store, lang: string): SenseRecords {
  const collection = <Value>(name: string): Collection<Value> =>
    new Collection(table, sensePartition(lang, name), FORMAT);
  return {
    definitions: collection('definitions'),
    annotations: collection('annotations'),
    live: collection('live'),
    history: collection('history'),
  };
}

export const prefixOf = (name: string): string => `${keyPart(name)}/`;

/** A line is known by its lemma and context. Spacing does not count, since spreadsheets and concordancers change it. */
export function annotationKey({ lemma, left, keyword, right }: SenseLine): string {
  const context = [left, keyword, right].map((part) => part.normalize().replace(/\s+/g, ''));
  return prefixOf(lemma) + digestOf(context.join('\t'));
}
