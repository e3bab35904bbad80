import { defineCard, oneOtherPlayer } from '@peachgarden/kingdoms';
import { createRegistry } from '@peachgarden/packs';
import { parseHTML } from 'linkedom';
import { beforeAll, describe, expect, it } from 'vitest';
import { balance, balanceMatch, balanceReport } from '../index.js';
import type { BalanceResult, CardWorth } from '../index.js';

const HOSTILE = '</title></text></svg><script>alert(1)</script> & "quoted"';

const meteor = defineCard({
  id: 'meteor',
  kind: 'basic',
  text: { en: { name: HOSTILE } },
  copies: ['♠7'],
  targets: oneOtherPlayer,
  effect: ({ table, user, target }) => table.damage({ from: user, to: target, amount: 3 }),
});
const pebble = defineCard({
  id: 'pebble',
  kind: 'basic',
  text: { en: { name: 'Pebble' } },
  copies: ['♣2'],
  targets: 'self',
  usable: () => false,
  effect: ({ table, user }) => table.draw(user, 1),
});
const builtin = createRegistry().card('peach');
const registry = createRegistry({
  id: 'test',
  version: '1',
  cards: [meteor, pebble, { ...builtin, id: 'plum', copies: ['♥3'] }],
});
const config = { game: 'duel', opponents: ['eager'], cards: ['meteor', 'plum', 'pebble'], games: 200, seed: 1 };

let result: BalanceResult;
const card = (id: string): CardWorth | undefined => result.cards.find((worth) => worth.id === id);

beforeAll(async () => {
  result = await balance(registry, config);
});

describe('balance', () => {
  it('flags a card that deals 3 damage with no answer, and not a copy of a built-in', () => {
    expect(card('meteor')).toMatchObject({ rank: 1, placing: 'above', flagged: true, effect: 'helps', deals: 200 });
    expect(card('meteor')?.turns.high).toBeLessThan(0);
    expect(card('plum')?.flagged).toBe(false);
  });

  it('counts the use of the very card that was given', () => {
    // Only a seat that dies before its first turn fails to use it.
    expect(card('meteor')?.used).toBeGreaterThan(0.98);
    expect(card('pebble')?.used).toBe(0);
    // Every game has some Kill used, but a hand often holds more than it can use.
    expect(card('kill')?.used).toBeGreaterThan(0.2);
    expect(card('kill')?.used).toBeLessThan(0.9);
  });

  it('plays the same deal with and without the card, and gives it to each seat in turn', () => {
    const hands = (number: number): string[][] => {
      const view = balanceMatch(registry, config, number).view('all');
      return view.shape === 'table' ? view.seats.map(({ hand }) => hand.cards.map(({ name }) => name).sort()) : [];
    };
    // Each deal has seven games: as dealt, then flash, kill, meteor and so on.
    for (const deal of [0, 1, 2]) {
      const expected = hands(7 * deal).map((hand, seat) => (seat === deal % 2 ? [...hand, 'meteor♠7'].sort() : hand));
      expect(hands(7 * deal + 3)).toEqual(expected);
    }
  });

  it('plays on when a job of the default size nearly flags a card', async () => {
    const dart = defineCard({
      ...meteor,
      id: 'dart',
      effect: ({ table, user, target }) => table.damage({ from: user, to: target }),
    });
    const darts = createRegistry({ id: 'test', version: '1', cards: [dart] });
    const job = { game: 'duel', opponents: ['eager'], cards: ['dart'], seed: 1 };
    const sizes = new Set<number>();
    const staged = await balance(darts, job, { onProgress: ({ total }) => sizes.add(total) });
    // The pilot, the deals that fit the budget, and as many again.
    expect([...sizes]).toEqual([24, staged.deals / 2, staged.deals]);
    expect(staged.cards[0]).toMatchObject({ id: 'dart', placing: 'above' });
  });

  it('measures roles, generals and seats, and only seats in a game without cards', async () => {
    const identity = await balance(registry, {
      game: 'identity',
      options: { turnLimit: 6 },
      opponents: ['eager'],
      cards: ['meteor'],
      games: 30,
      seed: 1,
    });
    expect(identity.roles.map(({ id }) => id).sort()).toEqual(['lord', 'loyalist', 'rebel', 'renegade']);
    expect(identity.generals.reduce((sum, { deals }) => sum + deals, 0)).toBe(5 * 30);
    expect(
      identity.cards
        .map(({ deals }) => deals)
        .sort((a, b) => a - b)
        .slice(-2),
    ).toEqual([5, 30]);
    const board = await balance(registry, { game: 'tic-tac-toe', opponents: ['random'], games: 2000, seed: 1 });
    // The starter wins 737 in 1,260 games of random tic-tac-toe.
    expect(board).toMatchObject({
      cards: [],
      roles: [],
      range: null,
      seats: [{ effect: 'helps' }, { effect: 'hurts' }],
    });
    expect(Math.abs((board.seats[0]?.winRate.value ?? 0) - 737 / 1260)).toBeLessThan(0.03);
  });
});

describe('the report', () => {
  it.each(['en', 'zh-CN'] as const)('in %s is one file with charts, in which names stay text', async (locale) => {
    const html = await balanceReport(result, registry.catalog, locale);
    const { document } = parseHTML(html) as unknown as {
      document: { querySelectorAll(selector: string): { textContent: string }[] };
    };
    const texts = (selector: string): string[] =>
      [...document.querySelectorAll(selector)].map(({ textContent }) => textContent);
    expect(texts('script, link, img, [src], [href]')).toEqual([]);
    expect(html).not.toMatch(/<script|url\(|report\.[a-z]|NaN|undefined/);
    expect(texts('svg')).toHaveLength(4);
    expect(texts('td')).toContain(HOSTILE);
    expect(texts('p').join()).toContain('eager');
  });
});
