import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'e2e',
  // Generous, so that a busy machine cannot fail a test. Nothing here measures time.
  timeout: 300_000,
  expect: { timeout: 40_000 },
  // A test spends much of its time waiting, on the page's pauses and on frames.
  workers: availableParallelism() + 1,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    // With no memory for tiles, a page is laid out and takes input as ever, but no pixel is drawn. No test reads one.
    launchOptions: { executablePath: process.env.CHROMIUM_PATH, args: ['--force-gpu-mem-available-mb=0'] },
    viewport: { width: 1440, height: 900 },
    locale: 'en-GB',
    actionTimeout: 40_000,
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
  },
});
