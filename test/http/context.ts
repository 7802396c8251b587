import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { localAccess } from '../../lib/http/access/policy.ts';
import type { AppContext } from '../../lib/http/context.ts';
import { openStore } from '../../lib/storage/embedded.ts';

const root = mkdtempSync(join(tmpdir(), 'lexema-'));
afterAll(() => rmSync(root, { recursive: true, force: true }));

/** An empty store, local access, a silent log and workflows that start nothing. */
export function testContext(overrides: Partial<AppContext> = {}): AppContext {
  return {
    store: openStore(mkdtempSync(join(root, 'store-'))),
    workflows: { startTraining: async () => {}, startJob: async () => {} },
    access: localAccess(),
    log: { info() {}, error() {} },
    ...overrides,
  };
}
