import { defineConfig } from 'vitest/config';
import { awsEnvironment } from './harness/environment.ts';

export default defineConfig({
  test: {
    include: ['test/integration/**/*.test.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // A client that no test has pointed at moto reaches nothing.
    env: { ...awsEnvironment('http://127.0.0.1:9'), AWS_PROFILE: '' },
  },
});
