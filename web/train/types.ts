import type { Answer, TrainingRun } from '../../lib/client/index.ts';

export type Model = Answer<'listModels'>['items'][number];
export type Version = Model['versions'][number];
export type Report = NonNullable<Version['report']>;
export type RunModel = TrainingRun['models'][number];

/** In place of a version's id: none of the user's own. */
export const BUNDLED: string = 'bundled';
