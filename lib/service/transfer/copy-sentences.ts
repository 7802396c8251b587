import { type ModelKindName, type SentenceAnnotation, sentenceSlot } from '../models/sentence-records.ts';
import { copyModel } from './copy-model.ts';
import { type Merger, mergeRecords, outcomeOf, type Transfer } from './merge.ts';

const SENTENCES: Merger<SentenceAnnotation> = {
  substance: ({ sentence }) => sentence,
  combine: ({ sentence }, old, given) => ({
    ...old,
    sentence,
    imports: [...new Set([...old.imports, ...given.imports])],
  }),
};

export async function copySentences(transfer: Transfer, kind: ModelKindName): Promise<void> {
  const { from, to, lang, overwrite } = transfer;
  const [source, target] = [sentenceSlot(from, kind, lang), sentenceSlot(to, kind, lang)];
  const given = (await source.definitions.get(source.key))?.value;
  if (given) {
    const hasSentences = (await target.readData()).sentences.length > 0;
    // Another store's mark of a model from scratch would set the target's own sentences aside.
    const old = await target.definitions.update(target.key, (old) =>
      old && !overwrite ? old : hasSentences ? { ...given, onlyImport: old?.onlyImport ?? null } : given,
    );
    transfer.definitions[outcomeOf(old, given, overwrite)]++;
  }
  const mark = (await target.definitions.get(target.key))?.value.onlyImport;
  const marked = (record: SentenceAnnotation): SentenceAnnotation => {
    const isUsed = !given?.onlyImport || record.imports.includes(given.onlyImport);
    return mark && isUsed ? { ...record, imports: [...new Set([...record.imports, mark])] } : record;
  };
  const records = [...(await source.annotations.entries())].map(([key, record]) => [key, marked(record)] as const);
  await mergeRecords(records, target.annotations, SENTENCES, { overwrite, counts: transfer.annotations });
  await copyModel(source, target, transfer.models);
}
