import type { Answer, Client } from '../../lib/client/index.ts';
import type { Lang } from '../app-context.ts';
import { flush } from '../outbox.ts';
import type { Lemma } from './desk.ts';

export type StoredLabel = Extract<Answer<'getAnnotation'>, { sense: string }>;

const REVOKE_MILLISECONDS = 60_000;

async function allPages<Page extends { next?: string }>(load: (after?: string) => Promise<Page>): Promise<Page[]> {
  await flush();
  const pages = [await load()];
  for (let after = pages[0].next; after; after = pages.at(-1)?.next) pages.push(await load(after));
  return pages;
}

export async function storedLabels(client: Client, lang: Lang, { lemma, name }: Lemma): Promise<StoredLabel[]> {
  const pages = await allPages((after) => client.listAnnotations({ lang, lemma, after, limit: 1000 }));
  return pages.flatMap(({ items }) =>
    items.filter((item): item is StoredLabel => 'sense' in item && item.model === name),
  );
}

export async function exportLabels(client: Client, lang: Lang, { lemma }: Lemma): Promise<void> {
  const pages = await allPages((after) => client.exportAnnotations({ lang, lemma, after }));
  // Without a byte order mark, Excel would garble the accents.
  const file = new Blob(['\ufeff', ...pages.map(({ text }) => text)], { type: 'text/tab-separated-values' });
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: `${lemma.replaceAll('/', '-')}.tsv` }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_MILLISECONDS);
}
