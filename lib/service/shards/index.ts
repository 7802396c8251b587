export { planShards, SHARD_TOKENS } from './plan.ts';
export type { Cursor, Ending, PlanOptions, Shard } from './shard.ts';
export { type ShardOptions, tagShard } from './tag.ts';
