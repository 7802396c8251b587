import { readdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { SenseLine } from '../../lib/document/sense-line.ts';
import { readSenseLines } from '../../lib/formats/sense-lines.ts';
import { bundledPath } from '../../lib/storage/bundled.ts';

/** The model-written examples of a language, by the name of their file without its extension. */
export async function readWrittenExamples(lang: string): Promise<Map<string, SenseLine[]>> {
  const folder = bundledPath('examples', lang);
  const examples = new Map<string, SenseLine[]>();
  for (const file of (await readdir(folder)).filter((name) => name.endsWith('.tsv')).sort()) {
    const name = basename(file, '.tsv');
    examples.set(name, await readSenseLines(join(folder, file), { lemma: name }));
  }
  return examples;
}
