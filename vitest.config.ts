import { randomUUID } from 'node:crypto';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['test/integration/**', 'test/browser/**', 'test/install/**'],
    testTimeout: 60_000,
    hookTimeout: 120_000,
    // A store that does not exist, so that no test meets the developer's own.
    env: { LEXEMA_STORE: join(tmpdir(), `lexema-none-${randomUUID()}`) },
  },
});
