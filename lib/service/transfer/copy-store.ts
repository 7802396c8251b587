import { InputError } from '../../document/errors.ts';
import { anyLanguage, isBundled, LANGUAGE_CODES } from '../../languages/index.ts';
import { LIST_NAMES } from '../../lvc/lists.ts';
import { openStore } from '../../storage/embedded.ts';
import type { Store } from '../../storage/store.ts';
import { setList, storedLists } from '../lvcs/lists.ts';
import { announceChange, changedLanguages } from '../models/revision.ts';
import { copySenses } from './copy-senses.ts';
import { copySentences } from './copy-sentences.ts';
import { noCounts, outcomeOf, type Transfer } from './merge.ts';

export interface CopyOptions {
  /** By default every language of the source. */
  readonly lang?: string;
  /** Where the stores disagree about an annotation, gloss or list, take the source's. */
  readonly overwrite?: boolean;
}

export type CopyReport = Pick<Transfer, 'lang' | 'annotations' | 'definitions' | 'lists' | 'models'>;

async function copyLists({ from, to, lang, overwrite, lists }: Transfer): Promise<void> {
  const [source, target] = await Promise.all([storedLists(lang, from), storedLists(lang, to)]);
  for (const name of LIST_NAMES) {
    const entries = source[name];
    if (!entries) continue;
    const outcome = outcomeOf(target[name], entries, overwrite);
    if (outcome === 'added' || outcome === 'replaced') await setList(name, entries, { lang, store: to });
    lists[outcome]++;
  }
}

async function copyLanguage(from: Store, to: Store, lang: string, overwrite: boolean): Promise<CopyReport> {
  const report = { lang, annotations: noCounts(), definitions: noCounts(), lists: noCounts(), models: noCounts() };
  const transfer: Transfer = { ...report, from, to, overwrite };
  // What other models rest on goes first.
  await copySentences(transfer, 'grammar');
  await copyLists(transfer);
  await copySentences(transfer, 'lvc');
  if (isBundled(lang)) await copySenses(transfer);
  const { added, replaced, unchanged } = report.models;
  // An interrupted copy may have left an unchanged model unannounced.
  if (added + replaced + unchanged > 0) await announceChange(to, lang);
  return report;
}

const isEmpty = ({ lang, ...parts }: CopyReport): boolean =>
  Object.values(parts).every((counts) => Object.values(counts).every((count) => count === 0));

/** Adds one store's annotations, lists and live models to another. Safe to repeat and to interrupt. */
export async function copyStore(
  source: string | Store,
  target: string | Store,
  { lang, overwrite = false }: CopyOptions = {},
): Promise<CopyReport[]> {
  if (!source || !target) throw new InputError('Name both stores: the one to copy from, then the one to copy to.');
  const [from, to] = [openStore(source), openStore(target)];
  if (from === to) throw new InputError('The two stores are the same. Name another to copy to.');
  const languages =
    lang === undefined ? [...LANGUAGE_CODES, ...(await changedLanguages(from))] : [anyLanguage(lang).code];
  const reports: CopyReport[] = [];
  for (const code of new Set(languages)) reports.push(await copyLanguage(from, to, code, overwrite));
  return reports.filter((report) => !isEmpty(report));
}
