import { verifyRecord } from '@peachgarden/engine';
import type { TableLayout, TableView } from '@peachgarden/engine';
import { createRegistry } from '@peachgarden/packs';
import { expect, test } from 'vitest';
import { layoutSetup } from '../layout-setup.js';
import { settle } from './configure.js';
import { registryFor } from './packs.js';
import { finish, openTab } from './table.fixture.js';

const registry = await registryFor({ registry: () => Promise.resolve(createRegistry()) }, layoutSetup({}));

test('a laid-out position is played against bots, saved and replayed', async () => {
  const layout: TableLayout = {
    players: 3,
    A: { general: 'guan-yu', hp: 1, hand: 'kill♠7' },
    B: { hp: 1, hand: 'peach♥3' },
    C: { hp: 1 },
  };
  const first = await openTab(registry, layoutSetup(layout));
  const { view, opponents } = await first.asked();
  expect(opponents).toEqual(['human', 'strategist', 'strategist']);
  expect((view as TableView).seats.map(({ hp, hand }) => [hp, hand.size, hand.cards.length])).toEqual([
    [1, 1, 1],
    [1, 1, 0],
    [1, 0, 0],
  ]);
  const tab = await openTab(registry, first.entry());
  expect((await finish(tab)).outcome?.aborted).toBeUndefined();
  expect(verifyRecord(registry, await tab.seat.record()).problem).toBeUndefined();
});

test.each([
  ['{"A":{"hp":9}}', 'The hp of A must be from 1 to 4, not 9.'],
  ['{"A":{"hand":"kil"}}', 'kill'],
  ['{"a":{}}', 'The field "a"'],
  ['{', 'cannot be laid out'],
])('the layout %s is refused with its cause', (layout, cause) => {
  expect(() => settle(registry, { game: 'position', options: { layout } })).toThrow(cause);
});
