import { SENSE_MODEL } from '../../senses/model.ts';
import { grammarOf } from '../shared-grammar.ts';
import { loadVectors } from '../vectors.ts';
import { bundledSenses } from './bundled-senses.ts';
import type { Foundations, ModelVersion } from './sense-records.ts';

export async function currentFoundations(lang: string, extendsBundled: boolean): Promise<Foundations> {
  const [grammar, vectors, bundled] = await Promise.all([grammarOf(lang), loadVectors(lang), bundledSenses(lang)]);
  return {
    features: SENSE_MODEL.version,
    tagger: grammar.version,
    vectors: vectors.version,
    bundled: extendsBundled ? bundled.version : null,
  };
}

/** False after an upgrade has changed anything that the model was built on. */
export async function isUsable(lang: string, { builtOn }: ModelVersion): Promise<boolean> {
  const current = await currentFoundations(lang, builtOn.bundled !== null);
  return Object.entries(current).every(([part, version]) => builtOn[part as keyof Foundations] === version);
}
