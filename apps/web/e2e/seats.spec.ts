import type { CardView, SeatView, TableView } from '@peachgarden/engine';
import type { Page } from '@playwright/test';
import type * as Web from '../src/index.js';
import { expect, test } from './fixtures.js';
import { EDGE } from './playing.js';

const cards = (ids: string): CardView[] =>
  ids.split(' ').map((id) => ({ id, name: `${id}♠7`, suit: 'spade', rank: 7 }));
const named = (en: string, chinese: string) => ({ text: { en, 'zh-CN': chinese } });
const down = { id: 'face-down', name: named('Face down', '翻面'), value: 1 };
const rage = { id: 'rage', name: named('Smouldering rage', '暴怒'), value: 12 };
const stars = { id: 'stars', name: named('Stars', '星'), size: 7, cards: [] };
const forms = { id: 'forms', name: named('Forms', '化身'), size: 2, cards: [], players: ['ma-chao', 'guan-yu'] };
const equipment = cards('green-dragon-blade eight-trigrams chitu dilu');

/** No general has these states: a seat is drawn from the view alone. */
const STATES: readonly (readonly [player: string, Partial<SeatView>])[] = [
  ['liu-bei', { marks: [down, rage], piles: [stars], equipment, hand: { size: 2, cards: cards('kill peach') } }],
  ['cao-cao', { marks: [down], equipment: equipment.slice(0, 1) }],
  ['zhuge-liang', { piles: [stars], skills: ['guanxing', 'kongcheng'], spent: ['kongcheng'] }],
  ['sun-quan', { piles: [forms], skills: ['wusheng'], form: { player: 'guan-yu', skill: 'wusheng' }, kingdom: 'shu' }],
  [
    'sun-shangxiang',
    {
      role: 'loyalist',
      skills: ['jieyin', 'xiaoji'],
      hand: { size: 7, cards: cards('kill flash peach kill nullification kill duel') },
      equipment: equipment.slice(2),
    },
  ],
  ['lu-bu', { marks: [down, rage], piles: [stars], equipment, judgements: cards('lightning') }],
  ['huang-gai', { hp: -2 }],
  ['zhen-ji', {}],
];

const view: TableView = {
  shape: 'table',
  seats: STATES.map(([player, state]) => ({
    name: { key: `player.${player}.name` },
    player,
    skills: [],
    hp: 3,
    maxHp: 4,
    alive: true,
    hand: { size: 3, cards: [] },
    equipment: [],
    judgements: [],
    piles: [],
    marks: [],
    range: 1,
    distances: [0, 1, 2, 3, 4, 3, 2, 1],
    ...state,
  })),
  roles: [],
  drawPile: { size: 40, cards: [] },
  discards: [],
  processing: [],
  resolving: [],
};

async function show(page: Page, seats = view.seats): Promise<void> {
  await page.goto('#/replay');
  await page.evaluate(
    async (json) => {
      const { loadContent } = (await import(new URL('peach-garden.js', location.href).href)) as typeof Web;
      const view = JSON.parse(json) as TableView;
      const table = Object.assign(document.createElement('pg-table'), {
        view,
        viewer: 0,
        content: await loadContent(),
      });
      // What the game's bar leaves.
      table.style.height = 'calc(100vh - 52px)';
      document.body.replaceChildren(table);
    },
    JSON.stringify({ ...view, seats }),
  );
  await expect(page.locator('pg-seat button')).toHaveCount(seats.length);
}

test('when play outruns the words on the seats, only the newest stay', async ({ page }) => {
  await page.clock.install();
  await show(page);
  await page.clock.pauseAt(Date.now() + 3_600_000);
  const tell = (...hurt: number[]) =>
    page.locator('pg-table').evaluate((table: Web.TableElement, seats) => {
      const news = seats.map((to, amount) => ({ key: 'hurt', type: 'loses-hp', to, amount }));
      table.events = [...table.events, ...news];
    }, hurt);
  await tell(0);
  await tell(7, 6, 5, 4, 3, 2, 1, 1, 1, 1);
  await expect(page.locator('.layer')).toBeAttached();
  await page.clock.runFor(1250);
  await expect(page.locator('.layer b')).toHaveText(['−3', '−4', '−5', '−8', '−9']);
  await page.clock.runFor(1500);
  await expect(page.locator('.layer > *')).toHaveCount(0);
});

test('a tip goes when what it tells of goes', async ({ page }) => {
  await show(page);
  await page.locator('pg-hand button').first().hover(EDGE);
  await expect(page.locator('.tip')).toContainText('Kill');
  await page.locator('pg-table').evaluate((table: Web.TableElement) => (table.viewer = 1));
  await expect(page.locator('.tip')).toHaveCount(0);
});

test('a seat shows all that lasts on it, on a phone too, and its sheet spells that out', async ({ page }) => {
  await show(page);
  for (const [width, height] of [
    [390, 719],
    [844, 390],
    [1100, 720],
    [1280, 800],
  ] as const) {
    await page.setViewportSize({ width, height });
    const cut = await page.locator('pg-seat .item, pg-seat .item b').evaluateAll((items) =>
      items.flatMap((item) => {
        const [own, room] = [item, item.closest('.items') as Element].map((each) => each.getBoundingClientRect()) as [
          DOMRect,
          DOMRect,
        ];
        return own.bottom > room.bottom + 1 || own.right > room.right + 1 ? item.textContent : [];
      }),
    );
    expect.soft(cut, `${width}×${height}`).toEqual([]);
  }
  const seat = (name: string) => page.getByRole('button', { name: new RegExp(`^${name}`) });
  await expect(seat('Cao Cao')).toHaveClass(/down/);
  await expect(seat('Zhuge Liang')).toHaveAccessibleName(/Stars 7, .* \(spent\)/);
  await expect(seat('Sun Shangxiang')).toHaveAccessibleName(/Holds Kill, Flash, Peach/);
  await expect(seat('Sun Shangxiang').locator('.known').first()).toHaveText('Kill3');
  await seat('Sun Quan').click();
  await expect(page.locator('pg-dialog')).toContainText(
    /Shu[^]*\(from Guan Yu\)[^]*Forms \(2\)\s*Ma Chao Horsemanship/,
  );
});

test('a role leaves room for the name beside it', async ({ page }) => {
  const seats = Array<SeatView>(8).fill({ ...(view.seats[1] as SeatView), role: 'renegade' });
  for (const [count, width, height] of [
    [3, 360, 640],
    [8, 844, 390],
  ] as const) {
    await page.setViewportSize({ width, height });
    await show(page, seats.slice(0, count));
    const cut = await page
      .locator('pg-seat .name')
      .evaluateAll((names) => names.filter((name) => name.scrollWidth > name.clientWidth).length);
    expect(cut, `${count} seats`).toBe(0);
    await page.goto('about:blank');
  }
});
