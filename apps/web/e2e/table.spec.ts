import type { GameEvent } from '@peachgarden/engine';
import type { Update } from '@peachgarden/live';
import { cli, expect, test } from './fixtures.js';
import {
  EDGE,
  button,
  deepMarkup,
  download,
  focusHeld,
  updates,
  log,
  open,
  playTable,
  pressByKeyboard,
  score,
  settled,
} from './playing.js';

const DUEL = 'game=duel&opponents=human,eager&seed=3&set.hp=2';
const SYMBOLS = { spade: '♠', heart: '♥', club: '♣', diamond: '♦' };
const RANKS = ['', 'A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'];
/** No two cards share a suit and a rank, so any mention of one can be traced. */
const TRACEABLE = Object.values(SYMBOLS)
  .flatMap((suit) =>
    RANKS.slice(1).map((rank, at) => `${['kill', 'kill', 'flash', 'kill', 'peach'][at % 5]}${suit}${rank}`),
  )
  .join();

/** The suit and rank of every card in some JSON or markup, however it is written. */
function mentioned(text: string): string[] {
  const named = [...text.matchAll(/([♠♥♣♦])(\d+|[AJQK])/g)].map(
    ([, suit = '', rank = '']) => suit + (RANKS[Number(rank)] ?? rank),
  );
  const spelt = [...text.matchAll(/"suit":"(\w+)","rank":(\d+)/g)];
  return [...named, ...spelt.map(([, suit, rank]) => `${SYMBOLS[suit as 'club']}${RANKS[Number(rank)]}`)];
}

test('a whole duel by mouse, in which no message holds the seed, and no message or markup a hidden card', async ({
  page,
}) => {
  const seed = 731594620817;
  await open(page, `game=duel&opponents=human,eager&seed=${seed}&set.hp=3&deck=${TRACEABLE}`);
  const screens: { lines: number; markup: string }[] = [];
  await playTable(page, undefined, async () => {
    const { from = 0, log = [] } = (await updates(page, 1))[0] ?? {};
    screens.push({ lines: from + log.length, markup: await deepMarkup(page) });
  });
  const messages = await page.evaluate(() => window.heard);
  const { path, record } = await download(page);
  expect(JSON.parse(cli('replay', path, '--json'))).toMatchObject({ verified: true });

  const told = ({ params, secret }: GameEvent): unknown => (secret?.seats.includes(0) ? secret : params);
  const known = (lines: number): string[] => mentioned(JSON.stringify(record.events.slice(0, lines).map(told)));
  const unknown = (text: string, lines: number): string[] =>
    mentioned(text).filter((card) => !known(lines).includes(card));
  const seeds = new RegExp(`${seed}|${record.seed}`);
  // The checks can fail: the record itself holds a seed, and cards that this seat had not seen.
  expect(unknown(JSON.stringify(record.events.slice(0, 4)), 4)).toHaveLength(4);
  expect(JSON.stringify(record)).toMatch(seeds);
  expect(messages.length).toBeGreaterThan(screens.length);
  let lines = 0;
  for (const message of messages) {
    const update = message.m === 'update' ? (message.a?.[0] as Update) : undefined;
    lines = update ? update.from + update.log.length : lines;
    expect(JSON.stringify(message)).not.toMatch(seeds);
    if (message !== messages[0]) expect(unknown(JSON.stringify(message), lines)).toEqual([]);
    expect(update?.waitingFor ?? []).not.toContain(1);
  }
  expect(screens.length).toBeGreaterThan(8);
  for (const { lines, markup } of screens) {
    expect(mentioned(markup).length).toBeGreaterThan(0);
    expect(unknown(markup, lines)).toEqual([]);
  }
  // The first message has the texts, some of which give a card as an example. It is the same for any deal.
  await page.goto('about:blank');
  await open(page, 'game=duel&opponents=human,eager&seed=6&set.hp=3');
  const [other] = await page.evaluate(() => window.heard);
  expect(messages[0]?.r).toEqual({ ...(other?.r as object), saveId: expect.stringMatching(/^\w+-\w+$/) });
});

test('a whole duel by keyboard alone, with focus never lost and every prompt announced', async ({ page }) => {
  await open(page, DUEL);
  await page.keyboard.press('Tab');
  await playTable(
    page,
    (control) => pressByKeyboard(page, control),
    async () => {
      await focusHeld(page);
      if (!(await button(page, 'Back').count())) {
        await expect(page.getByRole('status')).toContainText(await page.locator('.asked').innerText());
      }
    },
  );
  await focusHeld(page);
  await expect(page.getByRole('status')).toContainText(/wins\./);
});

test('a card, then a target, with a way back; an unusable card says why, and each shows its rule', async ({ page }) => {
  await open(page, DUEL);
  const card = page.locator('pg-hand button').first();
  await card.hover();
  await expect(page.locator('.tip')).toContainText('Flash');
  const lines = await log(page).count();
  await card.click();
  await expect(page.getByRole('button', { name: /^West/ })).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'Back').click();
  await expect(card).toHaveAttribute('aria-pressed', 'false');
  await expect(log(page)).toHaveCount(lines);

  await card.click();
  await button(page, 'Confirm').click();
  await expect(log(page).nth(lines)).toHaveText(/East uses Kill \S+ on West/);
  await settled(page);
  await expect(card).toHaveAttribute('aria-disabled', 'true');
  await card.click({ force: true });
  await expect(page.locator('.tip')).toContainText('cannot use any more');
});

test('a prompt says what is asked and what declining means, and a reload returns to it', async ({ page }) => {
  await open(page, 'game=duel&opponents=human,eager&seed=1&deck=kill♠7*20,flash♥2*20');
  const asked = page.locator('.question');
  await playTable(page, undefined, async () => (await asked.innerText()).includes('Answer with'));
  await expect(asked).toContainText(/If you pass/);
  await expect(page.locator('.use')).toHaveText('West: Kill → East');
  await expect(page.locator('.arrows path').last()).toHaveAttribute('d', /^M[\d. ]+Q/);
  const before = [await asked.innerText(), await log(page).allInnerTexts()];
  await page.reload();
  await settled(page);
  await expect.poll(async () => [await asked.innerText(), await log(page).allInnerTexts()]).toEqual(before);
});

test('a reload keeps a half-made choice', async ({ page }) => {
  await open(page, DUEL);
  await page.locator('pg-hand .usable').first().click();
  await expect(page.locator('.asked')).toContainText('Chosen: Kill');
  await page.reload();
  await button(page, 'Confirm').click();
  await expect(log(page).filter({ hasText: 'East uses Kill' })).toHaveCount(1);
});

test('the coach, and the opponent buttons in the menu, work at the card table, and there is no undo', async ({
  page,
}) => {
  await open(page, DUEL);
  await expect(button(page, 'Undo')).toHaveCount(0);
  await button(page, 'Hint').click();
  await expect(page.locator('.advice li').first()).toHaveText(/\d+% to win/);
  await expect(button(page, 'Eager')).toBeHidden();
  await expect(page.locator('pg-scoreboard')).toBeHidden();
  while ((await settled(page)) !== 'over') {
    await button(page, 'Menu and log').press('Enter');
    await button(page, 'Eager').click();
  }
  await expect(score(page).filter({ hasText: '1' })).toHaveCount(1);
});

test('two people on one device: the hand-over hides both hands, and comes even when no answer is possible', async ({
  page,
}) => {
  await open(page, 'game=duel&opponents=human&seed=1&set.names=Ann,Bo&deck=kill♠7*30');
  const hidden = async (name: string): Promise<void> => {
    await expect(page.getByRole('heading', { name: `Pass the device to ${name}` })).toBeVisible();
    const { view, viewer } = (await updates(page, 1))[0] ?? {};
    expect(viewer).toBe('public');
    expect(view?.shape === 'table' && view.seats.flatMap(({ hand }) => hand.cards)).toEqual([]);
    await expect(page.locator('pg-hand')).toHaveCount(0);
    await expect(log(page).filter({ hasText: 'draws Kill' })).toHaveCount(0);
    await button(page, `I am ${name}`).click();
  };
  await hidden('Ann');
  await page.locator('pg-hand .usable').first().click(EDGE);
  await button(page, 'Confirm').click();
  await hidden('Bo');
  await expect(page.locator('pg-hand .unusable')).toHaveCount(4);
  await page.reload();
  await hidden('Bo');
  await button(page, 'Pass').click();
  await hidden('Ann');
});

test('the language can be switched in mid-game, and names stay text', async ({ page }) => {
  await open(page, `${DUEL}&set.names=${encodeURIComponent('<img src=x onerror=alert(1)>')}`);
  await expect(log(page).first()).toContainText('<img src=x onerror=alert(1)>');
  await button(page, '中文').click();
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-CN');
  await expect(page.locator('.asked')).toContainText('轮到你了');
  await expect(log(page).nth(1)).toContainText('【杀');
  await expect(page.locator('pg-hand button').first()).toHaveAccessibleName(/^杀/);
  await expect(page.locator('img')).toHaveCount(0);
});

for (const reducedMotion of ['no-preference', 'reduce'] as const) {
  const still = reducedMotion === 'reduce';
  test(`a play is drawn on the table, ${still ? 'and nothing moves with reduced motion' : 'and its cards fly'}`, async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await open(page, 'game=duel&opponents=human,eager&seed=1&deck=kill♠7*30&starter=first');
    const drawn = await page.evaluateHandle(() => {
      const seen: string[] = [];
      // eslint-disable-next-line @typescript-eslint/unbound-method -- it is called on each element below
      const { animate, appendChild } = Element.prototype;
      Element.prototype.animate = function (...args) {
        seen.push(`moves ${this.localName}`);
        return animate.apply(this, args);
      };
      Element.prototype.appendChild = function <Child extends Node>(child: Child) {
        if (this.matches('[data-seat]')) seen.push(`seat ${this.getAttribute('data-seat')} ${child.textContent}`);
        return appendChild.call(this, child) as Child;
      };
      return seen;
    });
    await page.locator('pg-hand .usable').first().click();
    await button(page, 'Confirm').click();
    await settled(page);
    await expect(page.locator('.use')).toHaveText('East: Kill → West');
    await expect(page.locator('.played small')).toHaveText(['East']);
    // The first play may be over before the effects have loaded, and is then shown when they have.
    await expect.poll(() => drawn.evaluate((seen) => seen.includes('seat 1 −1'))).toBe(true);
    const moved = (): Promise<string[]> =>
      drawn.evaluate((seen) => [...new Set(seen.filter((each) => each.startsWith('moves')))].sort());
    await expect.poll(moved).toEqual(still ? [] : ['moves pg-card', 'moves pg-seat']);
  });
}

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

  test('a press beside the drawer closes it, and picks nothing', async ({ page }) => {
    await page.setViewportSize({ width: 740, height: 360 });
    await open(page, DUEL);
    const card = page.locator('pg-hand .usable').first();
    const { x = 0, y = 0 } = (await card.boundingBox()) ?? {};
    await button(page, 'Menu and log').tap();
    await page.touchscreen.tap(x + 20, y + 30);
    await expect(page.locator('.panel')).toBeHidden();
    await expect(card).toHaveAttribute('aria-pressed', 'false');
  });

  test('a long press shows a card’s rule without choosing it', async ({ page, context }) => {
    await open(page, DUEL);
    const card = page.locator('pg-hand .usable').first();
    const { x = 0, y = 0 } = (await card.boundingBox()) ?? {};
    const device = await context.newCDPSession(page);
    await device.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: x + 20, y: y + 30 }] });
    await expect(page.locator('.tip')).toContainText('Flash');
    await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await settled(page);
    await expect(card).toHaveAttribute('aria-pressed', 'false');
  });
});

test.describe('watching', () => {
  test.use({ speed: 'normal' });

  test('Pause stops at what is shown, also after a reload, and bots wait behind the final score', async ({ page }) => {
    await open(page, 'game=duel&opponents=strategist,eager&seed=7');
    await expect(log(page).nth(5)).toBeAttached();
    await button(page, 'Pause').click();
    await expect(button(page, 'Resume')).toBeVisible();
    const { from = 0, log: news = [] } = (await updates(page)).find(({ paused }) => paused) ?? {};
    expect(news).toEqual([]);
    const lines = from;
    const still = async (count: number): Promise<void> => {
      await page.waitForTimeout(1200);
      await page.waitForFunction(() => !window.unanswered());
      expect(await log(page).count()).toBe(count);
    };
    await still(lines);
    await page.reload();
    await expect(button(page, 'Resume')).toBeVisible();
    await still(lines);
    await button(page, 'Step').click();
    await expect(log(page).nth(lines)).toBeAttached();
    await button(page, 'Resume').click();
    await button(page, 'Quit').click();
    await expect(button(page, 'Keep playing')).toBeVisible();
    await page.waitForFunction(() => !window.unanswered());
    const behind = await log(page).count();
    await still(behind);
    await button(page, 'Keep playing').click();
    await expect(log(page).nth(behind)).toBeAttached();
  });
});
