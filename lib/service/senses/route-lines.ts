import { InputError } from '../../document/errors.ts';
import type { CatalogueEntry } from '../../senses/catalogue.ts';
import type { SenseEntry, SenseModel } from '../../senses/model.ts';
import { byFrequency, groupBy } from '../group.ts';
import { bundledModel } from './build-model.ts';
import type { CheckedLine } from './check-keywords.ts';
import { entriesFor, foldName } from './lemma-names.ts';
import type { LemmaDefinition } from './sense-records.ts';

/** A model that lines may go to, as it is before they do. */
export interface Target {
  readonly entry: CatalogueEntry;
  readonly lemma: string;
  readonly stored?: LemmaDefinition;
  /** The bundled model that it adds to. */
  readonly base?: SenseModel;
  readonly senses: readonly SenseEntry[];
}

export interface Catalogued {
  readonly lang: string;
  /** Bundled and stored. */
  readonly entries: readonly CatalogueEntry[];
  readonly definitions: ReadonlyMap<string, LemmaDefinition>;
}

export async function targetOf(entry: CatalogueEntry, { lang, definitions }: Catalogued): Promise<Target> {
  const stored = definitions.get(entry.name);
  const base = stored?.extendsBundled === false ? undefined : await bundledModel(lang, entry.name);
  const lemma = stored?.lemma ?? foldName(base?.name ?? entry.lexemes.join('/'));
  return { entry, lemma, stored, base, senses: [...(base?.senses ?? []), ...(stored?.senses ?? [])] };
}

const knows = ({ senses }: Target, { sense }: CheckedLine): boolean =>
  senses.some(({ id }) => foldName(id) === foldName(sense));

const likeliestPos = (lines: readonly CheckedLine[]): string =>
  lines[0].pos ?? byFrequency(lines.map(({ tagged }) => tagged.upos))[0];

/** For lines of one lemma, part of speech and sense. */
function choose(candidates: readonly Target[], lines: readonly CheckedLine[]): Target | undefined {
  const [line] = lines;
  const pos = likeliestPos(lines);
  const serving = candidates.filter(({ entry }) => entry.upos.includes(pos));
  const knowing = candidates.filter((target) => knows(target, line));
  if (line.pos) {
    // The user's own ids, such as 1 and 2, may recur under another part of speech; the bundled ones do not.
    return (
      serving.find(({ entry }) => entry.upos[0] === pos) ??
      serving.find((target) => target.base || knowing.includes(target)) ??
      knowing.find(({ base }) => base)
    );
  }
  return (
    knowing.find((target) => serving.includes(target)) ??
    knowing[0] ??
    serving[0] ??
    candidates.find(({ entry }) => (entry.upos[0] === 'VERB') === (pos === 'VERB'))
  );
}

function newTarget(lines: readonly CheckedLine[], overlapping: readonly Target[], fromScratch: boolean): Target {
  const [{ members, location }] = lines;
  const [lemma, pos] = [members.join('/'), likeliestPos(lines)];
  const rival = overlapping.find(({ entry }) => entry.upos.includes(pos));
  if (rival && !(fromScratch && !rival.stored)) {
    throw new InputError(
      `${location}: the set "${lemma}" would take words from the model of "${rival.lemma}". Use that name for the lemma` +
        (rival.stored ? ', or another store.' : ', or replace the model with --from-scratch.'),
    );
  }
  return { entry: { name: `${lemma} ${pos}`, lexemes: members, upos: [pos] }, lemma, senses: [] };
}

/** Finds the model that each line is for: by its part of speech, else its sense id, else the tagger's reading. */
export async function routeLines(
  lines: readonly CheckedLine[],
  catalogued: Catalogued,
  fromScratch: boolean,
): Promise<Map<CheckedLine, Target>> {
  const entries = [...catalogued.entries];
  const targets = new Map<string, Target>();
  const routes = new Map<CheckedLine, Target>();
  // Sets and stated parts of speech come first, so that vaguer lines join the models that they make.
  const precision = ([{ members, pos }]: CheckedLine[]): number => 2 * members.length + Number(pos !== undefined);
  const groups = [...groupBy(lines, ({ lemma, pos }) => `${pos} ${lemma}`).values()];
  for (const group of groups.sort((a, b) => precision(b) - precision(a))) {
    const [{ lemma, members }] = group;
    const related: Target[] = [];
    for (const entry of entriesFor(entries, lemma)) {
      const target = targets.get(entry.name) ?? (await targetOf(entry, catalogued));
      targets.set(entry.name, target);
      related.push(target);
    }
    const candidates = related.filter(({ entry }) => members.every((member) => entry.lexemes.includes(member)));
    for (const ofSense of groupBy(group, ({ sense }) => foldName(sense)).values()) {
      const target = choose(candidates, ofSense);
      if (target) for (const line of ofSense) routes.set(line, target);
    }
    const rest = group.filter((line) => !routes.has(line));
    if (rest.length === 0) continue;
    const overlapping = related.filter((target) => !candidates.includes(target));
    const target = newTarget(rest, overlapping, fromScratch);
    entries.push(target.entry);
    targets.set(target.entry.name, target);
    for (const line of rest) routes.set(line, target);
  }
  return routes;
}
