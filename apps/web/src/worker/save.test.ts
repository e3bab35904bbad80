import { verifyRecord } from '@peachgarden/engine';
import type { TableView } from '@peachgarden/engine';
import type { Update } from '@peachgarden/live';
import { createRegistry } from '@peachgarden/packs';
import { expect, it } from 'vitest';
import { fromQuery } from '../setup.js';
import { preview } from './set-up.js';
import type { Entry } from './entry.js';
// Each `entry` is a row of IndexedDB as release 1 wrote it, and `shown` is what its page showed at that moment.
import duel from './stored/duel-1.json' with { type: 'json' };
// Version 2 keeps the finished rounds in a second row.
import second from './stored/duel-2.json' with { type: 'json' };
import identity from './stored/identity-1.json' with { type: 'json' };
import links from './stored/links-1.json' with { type: 'json' };
import save from './stored/save-1.json' with { type: 'json' };
import { finish, openTab } from './table.fixture.js';
import type { Tab } from './table.fixture.js';

const registry = createRegistry();

function shown({ viewer, ask, view }: Update): object {
  const { prompt, seats } = view as TableView;
  const hand = seats[viewer as number]?.hand.cards.map(({ name }) => name);
  return { viewer, prompt: prompt?.id, actions: ask?.actions, hand, hp: seats.map(({ hp }) => hp) };
}

async function finishes(tab: Tab): Promise<boolean> {
  const { outcome } = await finish(tab);
  return !outcome?.aborted && verifyRecord(registry, await tab.seat.record()).verified;
}

it('opens a save of version 1 with its score, its earlier round and its half-made choice, and again as version 2', async () => {
  const migrated = await openTab(registry, { ...duel.entry, setup: save.setup, save } as Entry);
  expect(migrated.entry().save.version).toBe(2);
  for (const { seat, asked } of [migrated, await openTab(registry, migrated.entry())]) {
    expect(await asked()).toMatchObject({
      round: 1,
      ask: { actions: ['seat:1'], drafted: 1 },
      score: { wins: [1, 0] },
    });
    const record = await seat.record(0);
    expect(record).toMatchObject({ game: 'duel', seed: 3, outcome: { winners: [0] } });
    expect(verifyRecord(registry, record).verified).toBe(true);
  }
});

it('keeps the choices and the result of an earlier round that no longer replays, and the notes on roles', async () => {
  const [first] = duel.entry.save.earlier;
  const earlier = [{ ...first, choices: first?.choices.slice(1) }];
  const marks = { 0: { 1: 'rebel' } };
  const { seat } = await openTab(registry, { ...duel.entry, save: { ...duel.entry.save, earlier, marks } } as Entry);
  expect(await seat.record(0)).toMatchObject({ choices: earlier[0]?.choices, outcome: first?.outcome });
  expect(seat.present?.marks).toEqual(marks[0]);
});

it('opens a released save of identity in mid-response at the hand-over, asks the same person, and goes on', async () => {
  const tab = await openTab(registry, identity.entry as Entry);
  expect(tab.seat.present).toMatchObject({ viewer: 'public', handOver: identity.shown.viewer });
  expect(shown(await tab.asked())).toEqual(identity.shown);
  await tab.seat.reseat(2, 'eager');
  await tab.seat.reseat(3, 'eager');
  await tab.seat.reseat(4, 'eager');
  expect(await finishes(tab)).toBe(true);
});

it('opens a released duel series with its score and the record of its finished round, and goes on', async () => {
  const tab = await openTab(registry, duel.entry as Entry);
  const { seats, wins, draws } = duel.entry.score;
  expect(tab.seat.present).toMatchObject({ round: 1, score: { seats, wins, draws }, starter: 'loser' });
  expect(shown(await tab.asked())).toEqual(duel.shown);
  const { seed, deck, choices, events, outcome } = duel.record;
  expect(await tab.seat.record(0)).toMatchObject({ seed, deck, choices, events, outcome, seats: duel.record.seats });
  expect(await finishes(tab)).toBe(true);
});

it('opens a stored save of version 2 at its half-made choice, with its finished round, and goes on', async () => {
  const [entry, rounds] = second.rows;
  const tab = await openTab(registry, { ...entry, save: { ...entry?.save, ...rounds?.save } } as unknown as Entry);
  expect(tab.seat.present).toMatchObject({ round: 1, score: entry?.score, ask: { drafted: 1 } });
  expect(shown(await tab.asked())).toEqual(second.shown);
  expect(verifyRecord(registry, await tab.seat.record(0)).verified).toBe(true);
  expect(await finishes(tab)).toBe(true);
});

it.each(links)('deals the released link $link as it did', async ({ link, offered, role, names, ...dealt }) => {
  const { seat, asked } = await openTab(registry, fromQuery(link.slice(link.indexOf('?'))));
  const { ask } = await asked();
  expect(ask?.actions).toEqual(offered);
  if (ask && offered[0]?.startsWith('player:')) await seat.pick(ask.id, offered[0]);
  const { seats } = (await asked()).view as TableView;
  expect([seats[0]?.role, seats.map(({ name }) => name)]).toEqual([role, names]);
  expect(shown(await asked())).toEqual(dealt);
});

it('keeps each person’s marks from the other, also after a reload', async () => {
  const tab = await openTab(registry, {
    game: 'identity',
    opponents: ['human', 'human', 'eager'],
    options: { roles: 'lord' },
  });
  const { ask } = await tab.asked();
  await tab.seat.mark(2, 'rebel');
  expect((await (await openTab(registry, tab.entry())).asked()).marks).toEqual({ 2: 'rebel' });
  await tab.seat.pick(ask?.id ?? 0, ask?.actions[0] ?? '');
  for (const moment of [tab.settled, tab.asked]) expect((await moment()).marks).toEqual({});
});

it('keeps the opponents of a set-up that is being edited, when an option changes the number of seats', () => {
  const setup = { game: 'identity', opponents: ['easy', 'human', 'hard'] };
  expect(preview(registry, { ...setup, options: { players: '2' } }).opponents).toEqual(['easy', 'human']);
  expect(preview(registry, { ...setup, options: { players: '8' } }).opponents).toHaveLength(8);
});
