/** Follows a listing until it has `wanted` items or ends. A page of one language may be short and still have a next. */
export async function collect<Item>(
  page: (after: string | undefined) => Promise<{ items: Item[]; next?: string }>,
  wanted: number = Number.POSITIVE_INFINITY,
): Promise<{ items: Item[]; hasMore: boolean }> {
  const items: Item[] = [];
  let after: string | undefined;
  do {
    const answer = await page(after);
    items.push(...answer.items);
    after = answer.next;
  } while (after !== undefined && items.length < wanted);
  return { items: items.slice(0, wanted), hasMore: after !== undefined || items.length > wanted };
}
