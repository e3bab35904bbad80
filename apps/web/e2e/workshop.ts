// Uses the workshop as a person does.
import { readFileSync } from 'node:fs';
import type { BrowserContext, Locator, Page } from '@playwright/test';
import { expect } from './fixtures.js';
import { button } from './playing.js';

export const editor = (page: Page): Locator => page.locator('.cm-content');
export const outcome = (page: Page): Locator => page.locator('.outcome');
/** The drawn card, whose text is its rules. */
export const print = (page: Page): Locator => page.locator('pg-preview li > img');

/** TypeScript takes seconds to start, and the editor works without it. */
export async function withoutTypes(context: BrowserContext): Promise<void> {
  await context.route('**/workshop-language.bin', (route) => route.fulfill({ body: '' }));
}

/** Types over the one line that holds some text. */
export async function retype(page: Page, old: string, typed: string): Promise<void> {
  await page.locator('.cm-line', { hasText: old }).click();
  for (const key of ['End', 'Shift+Home', 'Backspace']) await page.keyboard.press(key);
  await page.keyboard.insertText(typed);
}

/** Chooses a file with Import, which then asks. */
export async function offer(page: Page, name: string, text: string): Promise<void> {
  const file = { name, mimeType: 'text/plain', buffer: Buffer.from(text) };
  await page.locator('.drafts input[type=file]').setInputFiles(file);
}

export async function agree(page: Page): Promise<void> {
  await button(page, 'Yes, run it').click();
}

/** Presses a button, and gives the file that it hands over. */
export async function saved(page: Page, name: string): Promise<{ name: string; bytes: Buffer }> {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

/** Waits until the table that the workshop has opened needs the person. */
export async function asked(page: Page): Promise<void> {
  await expect(page.locator('peach-garden .frame[data-waiting=person]')).toBeVisible({ timeout: 200_000 });
}
