import { InputError } from '../../document/errors.ts';
import { anyLanguage } from '../../languages/index.ts';
import { openStore } from '../../storage/embedded.ts';
import { recordChoice } from './holds.ts';
import type { SentenceImportOptions } from './import-sentences.ts';
import { announceChange } from './revision.ts';
import { MODEL_KINDS, type ModelKindName, sentenceSlot } from './sentence-records.ts';

/** Goes back to the bundled model, and keeps the sentences. False if the store had no live model of the kind. */
export async function resetModel(
  kind: ModelKindName,
  options: Omit<SentenceImportOptions, 'fromScratch'>,
): Promise<boolean> {
  if (!MODEL_KINDS.includes(kind)) throw new InputError(`Unknown model "${kind}". Use ${MODEL_KINDS.join(' or ')}.`);
  const slot = sentenceSlot(openStore(options?.store), kind, anyLanguage(options?.lang).code);
  const { store, lang, live, definitions, key } = slot;
  const last = (await definitions.get(key))?.value;
  if (last?.onlyImport) await definitions.update(key, () => ({ ...last, onlyImport: null }));
  if (last) await recordChoice(slot, await slot.readData(), true);
  if (!(await live.remove(key))) return false;
  await announceChange(store, lang);
  return true;
}
