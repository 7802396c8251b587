import { annotationsLanded } from '../../service/training/runs.ts';
import type { AppContext } from '../context.ts';

/** The write is safe whatever happens here: the next run, whoever starts it, finds what is stale from the store. */
export async function askForTraining({ store, workflows, log }: AppContext, lang: string): Promise<void> {
  try {
    await annotationsLanded(store, workflows, lang);
  } catch (error) {
    log.error('A training run could not be started', { lang, error: (error as Error).name });
  }
}
