// Plays lessons through the page, by what is on the screen.
import type { Locator, Page } from '@playwright/test';
import { expect } from './fixtures.js';

export type Press = (control: Locator) => Promise<unknown>;

/** The learner's moves in each built-in lesson. A pick is a card's name, `@` and a seat, or `#` and a button's action. */
export const COURSE = {
  basics: ['Kill ♠7, @1', 'Peach', '#pass', 'Kill ♣8', 'Flash', 'Kill, @1'],
  distance: ['Twin Swords', 'Kill, @2', '#pass', 'Red Hare', 'Kill ♥10, @2'],
  tricks: ['Ex Nihilo', 'Dismantle, @1', 'Nullification', 'Eight Trigrams', 'Barbarian', '#pass', 'Duel, @1'],
  skills: ['Flash', '#qingguo, Dilu', '#luoshen', '#yes', '#yes', 'Duel, @1', 'Kill, @1'],
  roles: ['Flash', 'Peach', 'Kill, @3'],
} as const;

export const coach = (page: Page): Locator => page.locator('.coach');
export const onward = (page: Page): Locator => page.locator('.onward .button');

/** Waits until the lesson needs the learner, and says for what. */
export function standing(page: Page): Promise<string> {
  return page.evaluate(async () => {
    for (;;) {
      await new Promise((resolve) => setTimeout(resolve, 5));
      const learn = document.querySelector('pg-site')?.shadowRoot?.querySelector('pg-learn');
      const state = learn?.shadowRoot?.querySelector<HTMLElement>('.lesson')?.dataset.standing;
      if (!state || state === 'play' || window.unanswered()) continue;
      // A key ends a double press as a pause would, so the next press need not wait for half a second.
      dispatchEvent(new KeyboardEvent('keydown'));
      return state;
    }
  });
}

/** Makes one whole move. A lone target or card may have been picked already. */
export async function move(page: Page, picks: string, press: Press): Promise<void> {
  for (const pick of picks.split(', ')) {
    const name = pick.slice(1);
    const seat = `pg-seat[data-place="${name}"][data-usable] button`;
    const card = `pg-table pg-card .usable[aria-label^="${pick}"]`;
    const control = page.locator({ '#': `.answers [data-pick*="${name}"]`, '@': seat }[pick.charAt(0)] ?? card).first();
    await expect(control.or(page.locator('.confirm[aria-disabled=false]')).first()).toBeVisible();
    if (await control.count()) await press(control);
    await standing(page);
  }
  // A button needs no confirming, and any Confirm that follows it belongs to the next move.
  if (/#\w+$/.test(picks)) return;
  await press(page.locator('.confirm[aria-disabled=false]'));
  await standing(page);
}

/** Reads on, and makes some moves as they come up. `look` is called at each stop. Gives where that leaves the lesson. */
export async function follow(
  page: Page,
  moves: readonly string[],
  press: Press,
  look?: () => Promise<unknown>,
): Promise<string> {
  for (let made = 0; ;) {
    const now = await standing(page);
    const next = moves[made];
    await look?.();
    if (now === 'read') await press(onward(page));
    else if (next === undefined) return now;
    else {
      expect(now, `before ${next}`).toBe('move');
      await move(page, next, press);
      made++;
    }
  }
}
