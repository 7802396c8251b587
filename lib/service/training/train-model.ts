import { keyPart } from '../../storage/keys.ts';
import { readArtifact } from '../models/artifacts.ts';
import { annotationsOf, saveLearnt, wasLearnt } from '../models/learnt.ts';
import { type Digested, isSound, rebuild, type StoredVersion, trainVersion, versionId } from '../models/live-model.ts';
import type { SentenceData } from '../models/sentence-records.ts';
import type { TrainingData } from '../senses/refresh-model.ts';
import { grammarSlot } from '../treebank/stored-grammar.ts';
import { judge } from './gate.ts';
import { lvcTrial } from './lvc-trial.ts';
import type { AnySlot, ModelRef } from './model-refs.ts';
import { reportOn } from './report.ts';
import type { RunItem } from './run-records.ts';
import { senseTrial } from './sense-trial.ts';
import { needsCandidate, needsReport } from './staleness.ts';
import { casesOf, type Trial } from './trial.ts';
import { assessments, rejections, type Verdict } from './verdicts.ts';

export type Result = Pick<RunItem, 'outcome' | 'reason' | 'candidate' | 'pointer' | 'learntFrom'>;

async function trialOf({ store, lang }: AnySlot, { kind }: ModelRef, data: Digested): Promise<Trial<unknown, unknown>> {
  const trial =
    kind === 'lvc' ? lvcTrial(store, lang, data as SentenceData) : senseTrial(store, lang, data as TrainingData);
  return trial as Promise<Trial<unknown, unknown>>;
}

async function bytesOf({ store }: AnySlot, { artifact }: StoredVersion): Promise<Uint8Array> {
  const bytes = await readArtifact(store, artifact);
  if (!bytes) throw new Error(`The model file ${artifact} is missing.`);
  return bytes;
}

async function assess(
  slot: AnySlot,
  ref: ModelRef,
  data: Digested,
  live: StoredVersion | undefined,
  candidate: StoredVersion,
): Promise<Verdict> {
  const trial = await trialOf(slot, ref, data);
  const learnt = live ? await wasLearnt(slot.store, live.learntFrom, data) : annotationsOf(data).map(() => false);
  const cases = casesOf(trial, learnt);
  const contest = { live: live && (await bytesOf(slot, live)), candidate: await bytesOf(slot, candidate) };
  const verdict = await judge(trial, cases, contest);
  await assessments(slot).put(versionId(candidate), { verdict, report: reportOn(trial, cases) }, undefined);
  if (!verdict.promote) await rejections(slot).update(keyPart(slot.name), () => candidate);
  return verdict;
}

async function addReport(slot: AnySlot, ref: ModelRef, data: Digested, live: StoredVersion): Promise<void> {
  // A version that was copied from another store comes without this.
  await saveLearnt(slot.store, data);
  const trial = await trialOf(slot, ref, data);
  const cases = casesOf(trial, await wasLearnt(slot.store, live.learntFrom, data));
  await assessments(slot).put(versionId(live), { report: reportOn(trial, cases) }, undefined);
}

/** Mends the live model if it must, then trains and judges its successor, which it leaves for `publishRun`. */
export async function trainModel(slot: AnySlot, ref: ModelRef): Promise<Result> {
  await rebuild(grammarSlot(slot.store, slot.lang));
  const found = await slot.live.get(slot.key);
  const isBroken = found !== undefined && !(await isSound(slot, found.value));
  if (isBroken) await rebuild(slot);
  // The pointer is read first, so a run that saw fewer annotations cannot overwrite one that saw more.
  const { value: live, version: pointer } = (await slot.live.get(slot.key)) ?? {};
  const data = await slot.readData();
  if (!(await needsCandidate(slot, live, data))) {
    if (live && (await needsReport(slot, live, data))) await addReport(slot, ref, data, live);
    return isBroken
      ? { outcome: 'rebuilt', reason: 'What it was built on has changed, so it was trained again.' }
      : { outcome: 'unchanged', reason: 'There is nothing new to learn.' };
  }
  const candidate = await trainVersion(slot, data, live && versionId(live));
  const basis = { pointer, learntFrom: data.digest };
  if (!candidate) {
    return { ...basis, outcome: live ? 'trained' : 'unchanged', reason: 'No annotation is left to learn from.' };
  }
  const { promote, reason } = await assess(slot, ref, data, live, candidate);
  return { ...basis, outcome: promote ? 'trained' : 'rejected', reason, candidate };
}
