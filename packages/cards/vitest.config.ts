import { defineConfig } from 'vitest/config';

// There is a small test file for each card, and none changes a module, so they can share one load of the rules.
export default defineConfig({ test: { isolate: false, testTimeout: 60_000 } });
