export { localWorkflows } from './local-workflows.ts';

export interface TrainingStart {
  readonly id: string;
  readonly lang: string;
  /** How long to wait before planning, so that the rest of a burst of annotations can land. */
  readonly waitSeconds: number;
}

/** Step Functions on AWS, worker threads elsewhere. */
export interface Workflows {
  /** Returns once the run is under way. A second call with the same id starts nothing. */
  startTraining(input: TrainingStart): Promise<void>;
  /** As `startTraining`, for a bulk job. */
  startJob(input: { readonly id: string }): Promise<void>;
}
