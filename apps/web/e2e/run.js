// Runs the browser tests in the system's Chromium. Without one it says so, which in CI is a failure.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { findChromium } from './chromium.js';

const chromium = findChromium();
if (chromium) {
  const cli = createRequire(import.meta.url).resolve('@playwright/test/cli');
  const options = { stdio: 'inherit', env: { ...process.env, CHROMIUM_PATH: chromium } };
  process.exitCode = spawnSync(process.execPath, [cli, 'test', ...process.argv.slice(2)], options).status ?? 1;
} else {
  console.log('SKIPPED the browser tests: Chromium was not found. Install it, or set CHROMIUM_PATH.');
  process.exitCode = process.env.CI ? 1 : 0;
}
