import { keyPart } from '../../storage/keys.ts';
import { foldName } from '../senses/lemma-names.ts';
import { senseSlot } from '../senses/refresh-model.ts';
import { type Annotation, annotationKey, type LemmaDefinition, senseRecords } from '../senses/sense-records.ts';
import { copyModel } from './copy-model.ts';
import { type Merger, mergeRecords, type Transfer } from './merge.ts';

/** Every sense of either side stays, or its lines would be set aside. The target's lines fix the names. */
function combine(winner: LemmaDefinition, old: LemmaDefinition, given: LemmaDefinition): LemmaDefinition {
  const senses = new Map(old.senses.map((sense) => [foldName(sense.id), sense]));
  for (const sense of given.senses) {
    const own = senses.get(foldName(sense.id)) ?? sense;
    const gloss = winner === given ? sense.gloss || own.gloss : own.gloss || sense.gloss;
    senses.set(foldName(sense.id), { ...own, gloss });
  }
  const merged = [...senses.values()];
  if (merged.length > old.senses.length) merged.sort((a, b) => (a.id < b.id ? -1 : 1));
  return { ...winner, lemma: old.lemma, senses: merged };
}

const DEFINITIONS: Merger<LemmaDefinition> = { substance: (definition) => definition, combine };
const LINES: Merger<Annotation> = { substance: ({ model, sense, alsoRight = [] }) => [model, sense, alsoRight] };

function spelledAs(definition: LemmaDefinition | undefined, line: Annotation): Annotation {
  if (!definition) return line;
  const sense = definition.senses.find(({ id }) => foldName(id) === foldName(line.sense))?.id ?? line.sense;
  return { ...line, lemma: definition.lemma, sense };
}

export async function copySenses(transfer: Transfer): Promise<void> {
  const { from, to, lang, overwrite } = transfer;
  const [source, target] = [senseRecords(from, lang), senseRecords(to, lang)];
  // Lines first: a definition is stored before its lines, so each line that is read has its senses.
  const lines = await source.annotations.all();
  const definitions = await source.definitions.entries();
  await mergeRecords(definitions, target.definitions, DEFINITIONS, { overwrite, counts: transfer.definitions });
  const merged = await target.definitions.entries();
  const keyed = lines
    .map((line) => spelledAs(merged.get(keyPart(line.model)), line))
    .map((line) => [annotationKey(line), line] as const);
  await mergeRecords(keyed, target.annotations, LINES, { overwrite, counts: transfer.annotations });
  for (const { entry } of definitions.values()) {
    await copyModel(senseSlot(from, lang, entry.name), senseSlot(to, lang, entry.name), transfer.models);
  }
}
