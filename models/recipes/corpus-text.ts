import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

export async function readGzipped(path: string): Promise<string> {
  return gunzipSync(await readFile(path)).toString('utf8');
}

export function hungarianTextFiles(corpora: string): string[] {
  return ['hu-modern.txt.gz', 'hu-novels.txt.gz'].map((file) => join(corpora, 'text', file));
}
