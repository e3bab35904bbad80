import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { openTable, restoreTable } from '../index.js';
import { WINDOW_MS } from './pace.js';
import { asked, handOf, pass, play, registry, sit, stage, tableOf } from './table.fixture.js';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const holders = { A: { hand: 'ex-nihilo' }, B: { hand: 'nullification' }, C: { hand: 'nullification kill' } };

describe('a window', () => {
  it.each([
    [1, 2],
    [2, 1],
  ])('spends one of two Nullifications, the first in action order, when %i answers before %i', async (early, late) => {
    const { seats } = stage(holders);
    await play(seats[0], 'ex-nihilo');
    expect(asked(seats)).toEqual([1, 2]);
    const picks = [early, late].map((seat) => {
      const ask = seats[seat]!.present!.ask!;
      return seats[seat]!.pick(ask.id, ask.actions[0]!);
    });
    expect(await Promise.all(picks)).toEqual([true, true]);
    await pass();
    // The answer that was held is not carried into the window that could cancel the first.
    expect(tableOf(seats[2]).window?.key).toBe('window.response');
    await play(seats[2], 'pass');
    expect(seats.slice(0, 3).map(handOf)).toEqual([[], [], ['kill', 'nullification']]);
    expect(seats[0]!.present!.log.map(({ key }) => key)).toContain('rules.cancelled');
  });

  it('gives a later answer to the rules once the seats before it have passed', async () => {
    const { seats } = stage(holders);
    await play(seats[0], 'ex-nihilo');
    await play(seats[2], 'nullification');
    expect(handOf(seats[2])).toContain('nullification');
    await play(seats[1], 'pass');
    expect(handOf(seats[2])).toEqual(['kill']);
  });

  it('asks all rescuers together, spends one Peach where one is enough, and asks again where it is not', async () => {
    const { seats } = stage({
      A: { hand: 'wine kill' },
      B: { hp: 1 },
      C: { hand: 'peach' },
      D: { hand: 'peach peach' },
    });
    await play(seats[0], 'wine', 'kill', 'seat:1');
    if (asked(seats).includes(1)) await play(seats[1], 'pass');
    expect(asked(seats)).toEqual([2, 3]);
    await play(seats[3], 'peach');
    await play(seats[2], 'peach');
    expect([tableOf(seats[1]).seats[1]?.hp, asked(seats), handOf(seats[3])]).toEqual([0, [3], ['peach', 'peach']]);
    await play(seats[3], 'peach');
    expect([tableOf(seats[1]).seats[1]?.hp, handOf(seats[3])]).toEqual([1, ['peach']]);
  });

  it('offers generals to everyone but the lord at once, and seats what each chose', async () => {
    const table = openTable(registry, {
      game: 'identity',
      options: { players: 8, roles: 'lord' },
      seed: 3,
      pace: 'none',
    });
    const seats = table.save.people.map((_, seat) => sit(table, seat));
    await play(seats[0], 'player');
    expect(asked(seats)).toEqual([1, 2, 3, 4, 5, 6, 7]);
    const wanted = seats.slice(1).map(({ present }) => present!.ask!.actions[1]!);
    for (let seat = 7; seat > 0; seat--) await play(seats[seat], wanted[seat - 1]!);
    expect(
      tableOf(seats[0])
        .seats.slice(1)
        .map(({ player }) => `player:${player}`),
    ).toEqual(wanted);
  });

  it('is put to one person after another, and only to those who can respond, where nothing is hidden', async () => {
    const [holder, other] = [{ hand: 'nullification' }, { hand: 'kill' }];
    const { seats } = stage({ A: { hand: 'ex-nihilo' }, B: holder, C: other, D: holder }, { responses: 'open' });
    await play(seats[0], 'ex-nihilo');
    await pass(10);
    expect(asked(seats)).toEqual([1]);
    await play(seats[1], 'pass');
    await pass(10);
    expect(asked(seats)).toEqual([3]);
  });

  it('asks nobody if a bot before them closes it', async () => {
    const opponents = ['human', 'eager', 'human', 'human'];
    const { seats } = stage(holders, { opponents });
    await play(seats[0], 'ex-nihilo');
    expect(
      seats[2]!.updates.filter(({ ask }) => ask).map(({ view }) => view.shape === 'table' && view.window?.key),
    ).toEqual(['window.response']);
  });

  it('keeps a held answer and a half-made choice through a save', async () => {
    const { table, seats, own } = stage(holders);
    await play(seats[0], 'ex-nihilo');
    await play(seats[2], 'nullification');
    const restored = restoreTable(own, JSON.parse(JSON.stringify(table.save)) as typeof table.save, { pace: 'none' });
    const again = seats.map((_, seat) => sit(restored, seat));
    expect(again.map(({ present }) => present)).toEqual(seats.map(({ present }) => present));
    await play(again[1], 'pass');
    expect(handOf(again[2])).toEqual(['kill']);
  });
});

describe('time', () => {
  const everyone = (players: number, held: string) => ({
    players,
    ...Object.fromEntries([...'BCDEFGH'.slice(0, players - 1)].map((letter) => [letter, { hand: held }])),
    A: { hand: 'ex-nihilo kill' },
    pile: 'flash♦2 flash♦3',
  });

  async function windowOf(setup: object, opponents?: string[]): Promise<{ length: number; heard: unknown }> {
    const { seats, table } = stage(setup, { pace: 'normal', opponents });
    await play(seats[0], 'ex-nihilo');
    await pass(20_000);
    table.close();
    const { updates, times } = seats[0]!;
    return { length: times.at(-1)!, heard: [updates, times] };
  }

  it('is one brief window for eight people as for two', async () => {
    const [two, eight] = [await windowOf(everyone(2, 'kill')), await windowOf(everyone(8, 'kill'))];
    expect(eight.length).toBe(two.length);
    expect(two.length).toBeCloseTo(WINDOW_MS, -1);
  });

  it('tells nobody who holds a Nullification: the same updates come at the same times', async () => {
    const [without, held] = [await windowOf(everyone(8, 'kill')), await windowOf(everyone(8, 'nullification'))];
    expect(held.heard).toEqual(without.heard);
  });

  it('is longer for anyone who asks, able to respond or not, and that is no timeout', async () => {
    const { seats, table } = stage(everyone(3, 'kill'), { pace: 'normal', clock: { play: 30, respond: 10 } });
    await play(seats[0], 'ex-nihilo');
    const { id, brief, timeLeft, actions } = seats[1]!.present!.ask!;
    expect({ brief, timeLeft, actions }).toEqual({ brief: true, timeLeft: WINDOW_MS, actions: ['pass'] });
    await seats[1]!.wait(id);
    await pass(9000);
    expect(seats[1]!.present!.ask).toMatchObject({ id });
    await play(seats[1], 'pass');
    await pass(5);
    expect(handOf(seats[0])).toHaveLength(3);
    expect(table.save.people.map(({ timeouts }) => timeouts)).toEqual([0, 0, 0]);
  });

  it('does not stop for a person alone who cannot respond, and waits for one who can', async () => {
    const opponents = ['human', 'eager', 'eager', 'eager'];
    const unable = stage({ A: { hand: 'ex-nihilo kill' } }, { pace: 'normal', opponents }).seats[0]!;
    const able = stage({ A: { hand: 'ex-nihilo nullification' } }, { pace: 'normal', opponents }).seats[0]!;
    for (const seat of [unable, able]) await play(seat, 'ex-nihilo');
    await pass(60_000);
    expect([unable, able].map((seat) => tableOf(seat).prompt?.id)).toEqual(['play', 'respond']);
  });
});
