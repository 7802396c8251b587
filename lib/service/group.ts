export function groupBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** The distinct values, the most frequent first. */
export function byFrequency(values: readonly string[]): string[] {
  return [...groupBy(values, (value) => value)].sort((a, b) => b[1].length - a[1].length).map(([value]) => value);
}
