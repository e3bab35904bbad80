import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';

/** The gzipped bytes of every script that a page and its workers have fetched since the home screen. */
export interface Weight {
  /** When the person is first asked. That includes the moves of any bots who start. */
  readonly first: number;
  /** When a bot has moved for the person. */
  readonly opponent: number;
}

/** Starts a game from the home screen. */
export async function firstGameBytes(page: Page, url: string, game: string): Promise<Weight> {
  const scripts = new Map<string, Promise<number>>();
  const gzipped = async (script: string): Promise<number> => gzipSync(await (await fetch(script)).arrayBuffer()).length;
  page.context().on('request', (request) => {
    if (request.url().endsWith('.js')) scripts.set(request.url(), gzipped(request.url()));
  });
  const total = async (): Promise<number> => {
    // What a screen asks for once it is drawn counts too.
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 200))));
    return (await Promise.all(scripts.values())).reduce((sum, bytes) => sum + bytes);
  };
  await page.goto(url);
  await page.locator(`[data-game=${game}] .primary`).click();
  await page.locator('[data-waiting=person]').waitFor();
  if (![...scripts.keys()].some((script) => script.endsWith('/worker.js')))
    throw new Error('The worker was not counted.');
  const first = await total();
  const moved = await page.evaluateHandle(() => ({
    done: new Promise((resolve) => addEventListener('pg-change', resolve)),
  }));
  // A card table keeps these buttons in its menu.
  await page.locator('.opponents button').first().dispatchEvent('click');
  await moved.evaluate(async ({ done }) => void (await done));
  return { first, opponent: await total() };
}
