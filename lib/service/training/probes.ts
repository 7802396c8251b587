import { parse } from 'csv-parse/sync';
import { isBundled } from '../../languages/index.ts';
import { readBundled } from '../../storage/bundled.ts';

/** The words that matter are in square brackets. */
export interface Probe {
  readonly text: string;
  readonly lemma?: string;
  readonly sense?: string;
}

export async function readProbes(lang: string, file: 'probes' | 'lvc-probes'): Promise<Probe[]> {
  if (!isBundled(lang)) return [];
  const bytes = await readBundled('examples', `${lang}-${file}.tsv`);
  return parse<Probe>(Buffer.from(bytes), { columns: true, delimiter: '\t', quote: false, skip_empty_lines: true });
}
