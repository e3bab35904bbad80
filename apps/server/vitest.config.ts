import { defineConfig } from 'vitest/config';

// These tests start processes, which a busy machine makes slow.
export default defineConfig({ test: { include: ['src/**/*.test.ts'], testTimeout: 120_000, hookTimeout: 120_000 } });
