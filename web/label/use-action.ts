import { useState } from 'preact/hooks';

export interface Action {
  readonly busy: boolean;
  readonly error?: unknown;
  run(work: () => Promise<void>): Promise<void>;
}

/** The state of a request that the user starts. */
export function useAction(): Action {
  const [state, setState] = useState<Omit<Action, 'run'>>({ busy: false });
  async function run(work: () => Promise<void>): Promise<void> {
    if (state.busy) return;
    setState({ busy: true });
    try {
      await work();
      setState({ busy: false });
    } catch (error) {
      setState({ busy: false, error });
    }
  }
  return { ...state, run };
}
