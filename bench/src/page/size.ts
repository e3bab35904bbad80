import { gzipSync } from 'node:zlib';
import { visit } from './browser.js';

/** The gzipped bytes of every script that the page and its workers fetch, from the home screen to a bot's first move. */
export function firstGameBytes(game: string): Promise<number> {
  return visit(async (page, url) => {
    const scripts = new Set<string>();
    page.context().on('request', (request) => request.url().endsWith('.js') && scripts.add(request.url()));
    await page.goto(url);
    await page.locator(`[data-game=${game}] .primary`).click();
    await page.locator('[data-waiting=person]').waitFor();
    if (await page.locator('.drawer').count()) await page.locator('.drawer').click();
    await page.locator('.opponents button').first().click();
    await page.locator('[data-waiting=person] pg-log li').first().waitFor();
    if (![...scripts].some((script) => script.endsWith('/worker.js'))) throw new Error('The worker was not counted.');
    let bytes = 0;
    for (const script of scripts) bytes += gzipSync(await (await fetch(script)).arrayBuffer()).length;
    return bytes;
  });
}
