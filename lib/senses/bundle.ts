import { decodeModel, encodeModel, type ModelKind } from '../learning/model-file.ts';
import type { CatalogueEntry, SenseSource } from './catalogue.ts';
import { decodeSenseModel, encodeSenseModel, type SenseModel } from './model.ts';

const SENSE_BUNDLE: ModelKind = { name: 'senses', version: 1 };

interface BundleData {
  readonly entries: readonly CatalogueEntry[];
  /** Each entry's model, as a model file of its own. */
  readonly files: readonly Uint8Array[];
}

export interface CataloguedModel {
  readonly entry: CatalogueEntry;
  readonly model: SenseModel;
}

export function encodeBundle(models: readonly CataloguedModel[]): Uint8Array {
  const data: BundleData = {
    entries: models.map(({ entry }) => entry),
    files: models.map(({ model }) => encodeSenseModel(model)),
  };
  return encodeModel(SENSE_BUNDLE, data);
}

/** Reads the catalogue only; a model is decoded when it is first asked for. */
export function openBundle(bytes: Uint8Array): SenseSource {
  const { entries, files } = decodeModel<BundleData>(SENSE_BUNDLE, bytes);
  const numbers = new Map(entries.map(({ name }, number) => [name, number]));
  const decoded = new Array<SenseModel | undefined>(entries.length);
  const modelOf = (name: string): SenseModel => {
    const number = numbers.get(name);
    if (number === undefined) throw new Error(`The bundle has no sense model named "${name}".`);
    decoded[number] ??= decodeSenseModel(files[number]);
    return decoded[number];
  };
  return { entries, load: async (names) => names.map(modelOf) };
}
