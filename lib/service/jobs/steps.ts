/**
 * What the state machine and the local server call. Each step takes a `JobContext`, and is safe to repeat.
 *
 *   planJob {id} → {id, status, more, items: [{id, part}]}; call it again while `more`. At most 2,000 items, or none.
 *   Map: tagJobShard {id, part} → {part}. Retry one that throws; the Map's output is not needed.
 *   assembleJob {id} → {id, status}, which is `succeeded` or `failed`.
 *   failJob {id} → {id, status}, on any failure that retries did not mend.
 *
 * Bad input throws nothing: it is recorded, and the later steps pass through to `failed`.
 * All four read and write the table, and `scratch/`. planJob also reads `inbox/`, planJob and tagJobShard read
 * `models/`, and assembleJob writes `outbox/`. All but tagJobShard delete under `scratch/`.
 */
export { assembleJob } from './assemble.ts';
export { type EndedJob, failJob } from './end.ts';
export type { JobPart, JobRef } from './job-records.ts';
export { jobForObject } from './jobs.ts';
export { type PlannedJob, planJob } from './plan.ts';
export { tagJobShard } from './tag-part.ts';
