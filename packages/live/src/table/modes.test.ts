import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { openTable } from '../index.js';
import { asked, pass, play, playOut, registry, sit, tableOf } from './table.fixture.js';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

async function people(game: string) {
  const table = openTable(registry, { game, opponents: ['human'], seed: 1, pace: 'none' });
  const seats = table.save.people.map((_, seat) => sit(table, seat));
  await pass();
  return { table, seats };
}

it('asks all four of `teams` for their generals at once, and tells nobody of a pick that was not made', async () => {
  const { seats } = await people('teams');
  expect(asked(seats)).toEqual([0, 1, 2, 3]);
  const picks = seats.map(({ present }) => present!.ask!.actions[1]!);
  for (const seat of [3, 1, 2]) await play(seats[seat], picks[seat]!);
  expect(JSON.stringify(seats.map(({ updates }) => updates))).not.toContain('teams.picked');
  await play(seats[0], picks[0]!);
  expect(tableOf(seats[0]).seats.map(({ player }) => `player:${player}`)).toEqual(picks);
});

it('asks both of `gauntlet` for their line-ups at once, and keeps a face-down general from the other', async () => {
  const { seats } = await people('gauntlet');
  await play(seats[1], 'option:face-down');
  const [secret] = tableOf(seats[1]).seats[1]!.piles[0]!.players!;
  while (asked(seats).length === 1) {
    const seat = seats[asked(seats)[0]!]!;
    await play(seat, seat.present!.ask!.actions[0]!);
  }
  const others = seats[1]!.present!.ask!.actions.filter((action) => action !== `player:${secret}`);
  await play(seats[1], others[0]!, `player:${secret}`, others[1]!);
  await play(seats[0], 'player:', 'player:', 'player:');
  expect(tableOf(seats[1]).seats[1]!.piles[0]).toMatchObject({ id: 'line-up', players: [secret, expect.any(String)] });
  expect(JSON.stringify(seats[0]!.updates)).not.toContain(secret);
});

it('adds the points of `landlord` to the score', async () => {
  const table = openTable(registry, {
    game: 'landlord',
    opponents: ['human', 'eager', 'eager'],
    seed: 1,
    pace: 'none',
  });
  const ended = playOut(table.connect(0));
  await vi.runAllTimersAsync();
  const { outcome, score } = await ended;
  expect([score.points, outcome?.points?.length]).toEqual([outcome?.points, 3]);
});
