import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, serveSite, test } from './fixtures.js';

test('seven tabs on one --plugin server all load, and all follow an edit', async ({ context }, info) => {
  const source = readFileSync(new URL('../../../examples/tutorial/ambush.ts', import.meta.url), 'utf8');
  const path = info.outputPath('ambush.ts');
  mkdirSync(info.outputPath(), { recursive: true });
  writeFileSync(path, source);
  const served = await serveSite('--plugin', path);
  try {
    const tabs = await Promise.all(Array.from({ length: 7 }, () => context.newPage()));
    for (const tab of tabs) await tab.goto(`${served.url}#/replay`);
    const reloads = tabs.map((tab) => tab.waitForEvent('load'));
    writeFileSync(path, `${source}\n`);
    await Promise.all(reloads);
    for (const tab of tabs) await expect(tab.locator('.drop')).toBeVisible();
  } finally {
    served.stop();
  }
});
