import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';

/** The gzipped bytes of every script that a page and its workers fetch, from the home screen to a bot's first move. */
export async function firstGameBytes(page: Page, url: string, game: string): Promise<number> {
  const scripts = new Set<string>();
  page.context().on('request', (request) => request.url().endsWith('.js') && scripts.add(request.url()));
  await page.goto(url);
  await page.locator(`[data-game=${game}] .primary`).click();
  await page.locator('[data-waiting=person]').waitFor();
  // A card table keeps these buttons in its menu.
  await page.locator('.opponents button').first().dispatchEvent('click');
  await page.locator('[data-waiting=person] pg-log li').first().waitFor({ state: 'attached' });
  if (![...scripts].some((script) => script.endsWith('/worker.js'))) throw new Error('The worker was not counted.');
  let bytes = 0;
  for (const script of scripts) bytes += gzipSync(await (await fetch(script)).arrayBuffer()).length;
  return bytes;
}
