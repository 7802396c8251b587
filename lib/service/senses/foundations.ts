import { SENSE_MODEL } from '../../senses/model.ts';
import type { Store } from '../../storage/store.ts';
import { grammarOf } from '../shared-grammar.ts';
import { loadVectors } from '../vectors.ts';
import { bundledSenses } from './bundled-senses.ts';
import type { Foundations } from './sense-records.ts';

export async function currentFoundations(store: Store, lang: string, extendsBundled: boolean): Promise<Foundations> {
  const [grammar, vectors, bundled] = await Promise.all([
    grammarOf(lang, store),
    loadVectors(lang),
    bundledSenses(lang),
  ]);
  return {
    features: SENSE_MODEL.version,
    tagger: grammar.version,
    vectors: vectors.version,
    bundled: extendsBundled ? bundled.version : null,
  };
}
