import { type Desk, EMPTY_DESK } from './desk.ts';

const PREFIX = 'lexema.1.label';
/** Unsent labels share the browser's storage, and must always find room in it. */
const MAX_CHARACTERS = 2_000_000;

function read<Value>(name: string, otherwise: Value): Value {
  try {
    return JSON.parse(localStorage.getItem(`${PREFIX}.${name}`) ?? 'null') ?? otherwise;
  } catch {
    return otherwise;
  }
}

function write(name: string, value: unknown): boolean {
  try {
    localStorage.setItem(`${PREFIX}.${name}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** The senses in the order first seen here, so that adding one never moves another to a different key. */
export function inKeyOrder<Sense extends { readonly id: string }>(lemmaId: string, senses: readonly Sense[]): Sense[] {
  const order = [...new Set([...read<string[]>(`order.${lemmaId}`, []), ...senses.map(({ id }) => id)])];
  const ordered = order.flatMap((id) => senses.find((sense) => sense.id === id) ?? []);
  write(
    `order.${lemmaId}`,
    ordered.map(({ id }) => id),
  );
  return ordered;
}

export const loadDesk = (lemmaId: string): Desk => read(`desk.${lemmaId}`, EMPTY_DESK);

/** Makes room by dropping the desks that were used longest ago. False if the browser would not keep it. */
export function saveDesk(lemmaId: string, desk: Desk): boolean {
  const others = read<[string, number][]>('sizes', []).filter(([id]) => id !== lemmaId);
  const kept: [string, number][] = [[lemmaId, JSON.stringify(desk).length]];
  let total = kept[0][1];
  for (const [id, size] of others) {
    total += size;
    if (total <= MAX_CHARACTERS) kept.push([id, size]);
    else localStorage.removeItem(`${PREFIX}.desk.${id}`);
  }
  return write(`desk.${lemmaId}`, desk) && write('sizes', kept);
}
