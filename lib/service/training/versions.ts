import pMap from 'p-map';
import { InputError } from '../../document/errors.ts';
import { anyLanguage, LANGUAGE_CODES } from '../../languages/index.ts';
import { digestOf } from '../../storage/keys.ts';
import type { Store } from '../../storage/store.ts';
import { type StoredVersion, versionId } from '../models/live-model.ts';
import { type AnySlot, findModel, type ModelRef, modelRefs, slotOf } from './model-refs.ts';
import type { ModelReport } from './report.ts';
import { assessments, type Verdict } from './verdicts.ts';

/** In place of a version's id: none of the store's own. */
export const BUNDLED: string = 'bundled';
const VERSIONS_WITH_A_MODEL = 5;
/** Escaped for Lambda, it stays under 6 MB. */
const PAGE_BYTES = 2_000_000;

export interface VersionView {
  readonly id: string;
  readonly trainedAt: string;
  readonly live: boolean;
  readonly replaces: string;
  readonly annotations: number;
  readonly builtOn: Record<string, unknown>;
  readonly gate: Verdict | null;
  readonly report: ModelReport | null;
}

export interface ModelView {
  readonly lang: string;
  readonly kind: ModelRef['kind'];
  readonly model: string;
  readonly live: string;
  /** The latest few, and the live one. */
  readonly versions: VersionView[];
}

interface Paging {
  readonly limit: number;
  readonly after?: string;
}

interface Page<Item> {
  readonly items: Item[];
  readonly next?: string;
}

/** The latest first. */
export async function historyOf(slot: AnySlot): Promise<StoredVersion[]> {
  return (await slot.history.all(`${slot.key}/`)).reverse();
}

async function liveId(slot: AnySlot): Promise<string> {
  const live = await slot.live.get(slot.key);
  return live ? versionId(live.value) : BUNDLED;
}

async function viewsOf(slot: AnySlot, versions: readonly StoredVersion[], live: string): Promise<VersionView[]> {
  const assessed = await assessments(slot).getMany(versions.map(versionId));
  return versions.map((version: StoredVersion & { lines?: number; sentences?: number }, at) => ({
    id: versionId(version),
    trainedAt: version.trainedAt,
    live: versionId(version) === live,
    replaces: version.replaces ?? BUNDLED,
    annotations: version.lines ?? version.sentences ?? 0,
    builtOn: { ...version.builtOn },
    gate: assessed[at]?.value.verdict ?? null,
    report: assessed[at]?.value.report ?? null,
  }));
}

/** `show` may leave out what it is given. The page ends at the limit or at PAGE_BYTES. */
async function pageOf<Thing, Item>(
  things: readonly Thing[],
  idOf: (thing: Thing) => string,
  { limit, after }: Paging,
  show: (thing: Thing) => Promise<Item[]>,
): Promise<Page<Item>> {
  const start = things.findIndex((thing) => idOf(thing) === after) + 1;
  if (after !== undefined && start === 0) {
    throw new InputError('"after" belongs to another listing. Give the "next" of the previous page.');
  }
  const items: Item[] = [];
  let [end, bytes] = [start, 0];
  while (end < things.length && items.length < limit && bytes < PAGE_BYTES) {
    for (const shown of await pMap(things.slice(end, end + Math.min(16, limit - items.length)), show)) {
      if (bytes >= PAGE_BYTES) break;
      bytes += Buffer.byteLength(JSON.stringify(shown));
      items.push(...shown);
      end++;
    }
  }
  return { items, next: end < things.length ? idOf(things[end - 1]) : undefined };
}

/** The models of which the store has a version, in one language or in the bundled ones. */
export async function listModels(store: Store, language: string | undefined, paging: Paging): Promise<Page<ModelView>> {
  const langs = language === undefined ? LANGUAGE_CODES : [anyLanguage(language).code];
  const places = await pMap(langs, async (lang) => (await modelRefs(store, lang)).map((ref) => ({ ...ref, lang })));
  const show = async ({ lang, ...ref }: ModelRef & { lang: string }): Promise<ModelView[]> => {
    const slot = slotOf(store, lang, ref);
    const [history, live] = await Promise.all([historyOf(slot), liveId(slot)]);
    const shown = history.filter((version, at) => at < VERSIONS_WITH_A_MODEL || versionId(version) === live);
    if (shown.length === 0) return [];
    return [{ lang, kind: ref.kind, model: ref.name, live, versions: await viewsOf(slot, shown, live) }];
  };
  return pageOf(places.flat(), ({ lang, name }) => digestOf(`${lang} ${name}`), paging, show);
}

export async function listVersions(
  store: Store,
  language: string,
  model: string,
  paging: Paging,
): Promise<Page<VersionView>> {
  const lang = anyLanguage(language).code;
  const slot = slotOf(store, lang, await findModel(store, lang, model));
  const [history, live] = await Promise.all([historyOf(slot), liveId(slot)]);
  return pageOf(history, versionId, paging, (version) => viewsOf(slot, [version], live));
}
