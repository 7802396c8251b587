import { InputError } from '../../document/errors.ts';
import { languageOf } from '../../languages/index.ts';
import { METHODS } from '../../senses/settings.ts';
import { openStore } from '../../storage/embedded.ts';
import type { Store } from '../../storage/store.ts';
import { type Saved, saveAnnotations } from './annotate.ts';
import { type LemmaReport, notesOn, reportOn } from './import-report.ts';
import type { Note, TrainingLine } from './labelled-lines.ts';
import type { ImportOptions } from './plan-import.ts';
import { refreshModel } from './refresh-model.ts';

export interface TrainSensesOptions extends ImportOptions {
  /** The folder to keep the lines and models in: by default LEXEMA_STORE, else `.lexema`. */
  readonly store?: string | Store;
}

export interface TrainingReport {
  readonly lemmas: readonly LemmaReport[];
  /** What deserves a look: lines left out, conflicting labels, new senses, thin evidence. */
  readonly notes: readonly string[];
}

/** Keeps labelled lines in the store, and makes a model of each lemma live. A fault in the lines stores nothing. */
export async function trainSenses(lines: Iterable<TrainingLine>, options: TrainSensesOptions): Promise<TrainingReport> {
  const lang = languageOf(options?.lang).code;
  const { method, fromScratch = false } = options;
  if (typeof lines === 'string') throw new InputError('Give lines, not a path: readSenseLines(path) reads a file.');
  if (method !== undefined && !METHODS.includes(method)) {
    throw new InputError(`Unknown method "${method}". Use one of: ${METHODS.join(', ')}.`);
  }
  const store = openStore(options.store);
  const notes: string[] = [];
  const note: Note = (message) => void notes.push(message);
  const { planImport } = await import('./plan-import.ts');
  const plans = await planImport(lines, store, options, note);

  const saved: Saved[] = [];
  for (const plan of plans) saved.push(await saveAnnotations(store, lang, plan, fromScratch));
  const lemmas: LemmaReport[] = [];
  for (const [at, plan] of plans.entries()) {
    const refreshed = await refreshModel(store, lang, plan.definition.entry.name);
    const report = reportOn(plan, saved[at], refreshed);
    lemmas.push(report);
    notes.push(...notesOn(report, plan, method));
  }
  const losers = new Set(saved.flatMap(({ models }) => models));
  for (const { definition } of plans) losers.delete(definition.entry.name);
  for (const name of losers) await refreshModel(store, lang, name);
  return { lemmas, notes };
}
