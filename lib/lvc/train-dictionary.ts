import type { Sentence } from '../document/sentence.ts';
import { hashLexeme, lexemeOf } from '../document/token.ts';
import type { Language } from '../languages/language.ts';
import { buildIndex } from '../learning/hash-index.ts';
import { packStrings } from '../learning/model-file.ts';
import { type LvcDictionary, nounKind, typeKey } from './dictionary.ts';
import { PLACEMENTS } from './link.ts';
import { indexVerbs } from './pairs.ts';
import { logit, Tallies, Tally } from './tally.ts';
import { type LvcType, trainCompounds } from './train-compounds.ts';
import { lightVerbs, type TrainingMatch, trainingMatches } from './training-matches.ts';

/** A verb and its direct object, known to be an LVC from a list rather than from labelled text. */
export type ListedType = readonly [verb: string, noun: string];

// How many matches each prior is worth, chosen by cross-validation.
const TYPE_SMOOTHING = 1;
const OPEN_TYPE_SMOOTHING = 3;
const PLACEMENT_SMOOTHING = 4;

interface Entry {
  readonly probability: number;
  readonly causative: boolean;
}

/** How much likelier a match of a known type is to be an LVC in each placement than on the whole. */
function weighPlacements(matches: readonly TrainingMatch[]): Float32Array {
  const overall = new Tally();
  const placements = new Tallies();
  for (const { pair, lvc } of matches) {
    overall.add(lvc);
    placements.of(pair.link.placement).add(lvc);
  }
  const mean = overall.share(0.5, 2);
  const weigh = (placement: number): number =>
    logit(placements.of(placement).share(mean, PLACEMENT_SMOOTHING)) - logit(mean);
  return Float32Array.from({ length: PLACEMENTS }, (_, placement) => weigh(placement));
}

/**
 * Learns from analysed sentences with labelled LVCs. Besides a type for each verb and noun seen, it makes open types:
 * a verb with any new noun of a kind. Their rates are those of the matches that no other sentence vouches for.
 */
export function trainDictionary(
  sentences: readonly Sentence[],
  language: Language,
  listed: readonly ListedType[] = [],
): LvcDictionary {
  const rules = language.lvc;
  const verbs = [...new Set([...lightVerbs(sentences, rules), ...listed.map(([verb]) => verb)])].sort();
  const verbIndex = indexVerbs(verbs, rules);
  const matches = trainingMatches(sentences, verbIndex, language);
  const listedByKey = new Map(
    listed.map((type) => [typeKey(verbs.indexOf(type[0]), hashLexeme(type[1]), rules.objectMarker), type]),
  );

  const types = new Tallies();
  const nounHits = new Tallies();
  for (const { key, noun, lvc } of matches) {
    types.of(key).add(lvc);
    if (lvc) nounHits.of(noun.lexemeHash).add(lvc);
  }
  for (const [, noun] of listed) nounHits.of(hashLexeme(noun)).hits++;
  const isNew = ({ key, lvc }: TrainingMatch): boolean => types.of(key).hits === (lvc ? 1 : 0);
  const openKey = ({ pair, noun, key }: TrainingMatch): number => {
    const inOtherLvc = (nounHits.get(noun.lexemeHash)?.hits ?? 0) > types.of(key).hits;
    return typeKey(pair.verbId, nounKind(noun, inOtherLvc, rules), pair.link.marker);
  };

  const openTypes = new Tallies();
  const anyNew = new Tally();
  const anyListed = new Tally();
  for (const match of matches.filter(isNew)) {
    if (listedByKey.has(match.key)) anyListed.add(match.lvc);
    else for (const tally of [anyNew, openTypes.of(openKey(match))]) tally.add(match.lvc);
  }
  const openShare = (tally: Tally): number => tally.share(anyNew.share(0.5, 1), OPEN_TYPE_SMOOTHING);
  const listedShare = anyListed.share(0.5, 2);

  const entries = new Map<number, Entry>();
  const known: LvcType[] = [];
  for (const [key, tally] of openTypes) {
    if (tally.hits > 0) entries.set(key, { probability: openShare(tally), causative: tally.causative });
  }
  for (const match of matches) {
    const tally = types.of(match.key);
    const open = openTypes.of(openKey(match));
    const isListed = listedByKey.has(match.key);
    // A type that never was an LVC is kept only to overrule its open type.
    if (entries.has(match.key) || (tally.hits === 0 && open.hits === 0 && !isListed)) continue;
    const probability = tally.share(isListed ? listedShare : openShare(open), TYPE_SMOOTHING);
    const entry = { probability, causative: (tally.hits > 0 ? tally : open).causative };
    entries.set(match.key, entry);
    const noun = lexemeOf(match.noun).toLowerCase();
    if (tally.hits > 0) known.push({ ...entry, verb: verbs[match.pair.verbId], noun, marker: match.pair.link.marker });
  }
  for (const key of listedByKey.keys())
    if (!entries.has(key)) entries.set(key, { probability: listedShare, causative: false });

  const compounds = trainCompounds(known, sentences, rules);
  const all = [...compounds, ...entries.values()];
  return {
    verbs,
    verbIndex,
    types: buildIndex(new Map([...entries.keys()].map((key, at) => [key, compounds.length + at]))),
    compounds: buildIndex(new Map(compounds.flatMap(({ hashes }, at) => hashes.map((hash) => [hash, at] as const)))),
    compoundForms: packStrings(compounds.map(({ verb, noun, marker }) => rules.dictionaryForm(verb, noun, marker))),
    nouns: buildIndex(new Map([...nounHits.keys()].map((hash) => [hash, 0]))),
    logOdds: Float32Array.from(all, ({ probability }) => logit(probability)),
    causative: Uint8Array.from(all, ({ causative }) => Number(causative)),
    placementWeights: weighPlacements(matches.filter((match) => !isNew(match))),
  };
}
