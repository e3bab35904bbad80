import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { findChromium } from '@peachgarden/web/chromium';
import { chromium } from '@playwright/test';
import type { Page } from '@playwright/test';
import { CLI } from '../suite.js';

/** Runs something on a first visit to the site, as `peachgarden web` serves it, in the system's Chromium. */
export async function visit<T>(use: (page: Page, url: string) => Promise<T>, locale = 'en'): Promise<T> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error('Chromium was not found. Install it, or set CHROMIUM_PATH.');
  const browser = await chromium.launch({ executablePath });
  const server = spawn(process.execPath, [CLI, 'web', '--port', '0', '--no-open'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const [printed] = (await once(server.stdout, 'data')) as [Buffer];
    // The service worker stores the rest of the site later, for use offline; no game waits for it.
    const page = await browser.newPage({
      viewport: { width: 1440, height: 900 },
      locale,
      serviceWorkers: 'block',
    });
    page.setDefaultTimeout(120_000);
    return await use(page, /http:\S+/.exec(String(printed))?.[0] ?? '');
  } finally {
    server.kill();
    await browser.close();
  }
}
