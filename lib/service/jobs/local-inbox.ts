import { readdir } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Store } from '../../storage/store.ts';
import type { Workflows } from '../training/workflows.ts';
import { INBOX } from './files.ts';
import type { FolderFiles } from './folder-files.ts';
import { jobForObject } from './jobs.ts';
import { logJobFailure } from './local-jobs.ts';

const LOOK_MS = 2000;

/** What S3's events do on AWS. A file is taken once two looks find it the same, since it may still be being copied. */
export function watchInbox(store: Store, files: FolderFiles, workflows: Workflows, signal: AbortSignal): void {
  let seen = new Map<string, { version: string; taken: boolean }>();
  const look = async (): Promise<void> => {
    const paths = await readdir(join(files.folder, INBOX), { recursive: true }).catch((error: NodeJS.ErrnoException) =>
      error.code === 'ENOENT' ? [] : Promise.reject(error),
    );
    const now: typeof seen = new Map();
    for (const path of paths) {
      const file = await files.stat(INBOX + path.replaceAll(sep, '/')).catch(() => undefined);
      if (!file) continue;
      const last = seen.get(file.key);
      const isStill = last?.version === file.version;
      if (isStill && !last.taken) await jobForObject({ store, files }, workflows, file);
      now.set(file.key, { version: file.version, taken: isStill });
    }
    seen = now;
  };
  void (async () => {
    while (!signal.aborted) {
      await look().catch(logJobFailure);
      await sleep(LOOK_MS, undefined, { ref: false });
    }
  })();
}
