import {
  InputError,
  Random,
  defineOpponent,
  definePack,
  defineSimpleGame,
  createMatch,
  verifyRecord,
} from '@peachgarden/engine';
import type { TableView } from '@peachgarden/engine';
import { createRegistry } from '@peachgarden/packs';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { openTable, restoreTable } from '../index.js';
import type { TableSave, Update } from '../index.js';
import { asked, handOf, pass, play, playOut, registry, sit, stage, tableOf } from './table.fixture.js';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const noughts = { game: 'tic-tac-toe', seed: 1, pace: 'none' } as const;
const stored = (save: TableSave): TableSave => JSON.parse(JSON.stringify(save)) as TableSave;
const pieces = ({ view }: Update): number =>
  view.shape === 'grid' ? view.cells.filter((cell) => 'owner' in cell).length : -1;

describe('a seat', () => {
  it('answers an ask once, and never another seat’s', async () => {
    const table = openTable(registry, noughts);
    const [x, o] = [sit(table, 0), sit(table, 1)];
    const { id } = x.present!.ask!;
    expect(await Promise.all([o.pick(id, 'a1'), x.pick(id, 'b2'), x.pick(id, 'c3'), o.pick(id, 'a1')])).toEqual([
      false,
      true,
      false,
      false,
    ]);
    expect(pieces(o.present!)).toBe(1);
  });

  it('is refused an illegal pick, and keeps its draft', async () => {
    const { seats } = stage({ A: { hand: 'kill' } });
    await play(seats[0], 'kill');
    const { id } = seats[0]!.present!.ask!;
    await expect(seats[0]!.pick(id, 'seat:1', 1)).rejects.toThrow(InputError);
    expect(await seats[0]!.pick(id, 'seat:1')).toBe(true);
  });

  it('must exist', () => {
    expect(() => openTable(registry, noughts).connect(2)).toThrow('There is no seat 2: this table has seats 0 to 1.');
  });

  it('gives a new listener the whole log, and a connection only the lines that it lacks', async () => {
    const table = openTable(registry, noughts);
    const device = sit(table);
    await play(device, 'a1', 'b2', 'c3');
    const heard: Update[] = [];
    device.listen((update) => heard.push(update));
    table.link(0, (update) => heard.push(update), { edition: 0, lines: 2 });
    table.link(0, (update) => heard.push(update), { edition: 7, lines: 2 });
    expect(heard.map(({ from, log }) => [from, log.length])).toEqual([
      [0, 3],
      [2, 1],
      [0, 3],
    ]);
  });

  it('gets no seed, no hidden card and no hidden role anywhere in a message, and no record before the end', async () => {
    const seed = 731_904_466_213;
    const table = openTable(registry, {
      game: 'identity',
      opponents: ['human', 'human', 'eager', 'random'],
      seed,
      pace: 'none',
    });
    const [mine, other, onlooker] = [sit(table, 0), sit(table, 1), sit(table, 'public')];
    await expect(mine.record()).rejects.toThrow('That round has not finished.');
    void playOut(mine);
    void playOut(other);
    await vi.runAllTimersAsync();
    const record = await mine.record();
    expect(verifyRecord(registry, record).verified).toBe(true);
    for (const { updates } of [mine, other, onlooker]) expect(JSON.stringify(updates)).not.toContain(String(seed));
    const [dealt] = onlooker.updates.filter(({ view }) => (view as TableView).turn);
    expect(JSON.stringify(dealt)).not.toMatch(/"suit"/);
    expect((dealt!.view as TableView).seats.flatMap(({ role }) => role ?? [])).toEqual(['lord']);
  });

  it('plays the match that the same seed gives without a table', async () => {
    const config = { game: 'identity', opponents: ['random', 'eager', 'random'], seed: 5 };
    const table = openTable(registry, { ...config, pace: 'none' });
    const match = createMatch(registry, config);
    await Promise.all([match.play(), vi.runAllTimersAsync()]);
    expect(await table.connect().record()).toEqual(match.record());
  });
});

describe('a save', () => {
  it('goes on from any moment just as the table would have', async () => {
    await fc.assert(
      fc.asyncProperty(fc.nat(1000), fc.integer({ min: 1, max: 60 }), async (seed, picks) => {
        const opponents = ['human', 'random', 'human', 'human'];
        const table = openTable(registry, { game: 'identity', opponents, seed, pace: 'none' });
        const connect = (at: typeof table) => [0, 2, 3].map((seat) => at.connect(seat));
        const playOn = async (seats: ReturnType<typeof connect>, count: number): Promise<unknown> => {
          const random = new Random(seed);
          for (let made = 0; made < count; made++) {
            await vi.runAllTimersAsync();
            const seat = random.pick(seats.filter(({ present }) => present?.ask)) as (typeof seats)[0] | undefined;
            await seat?.pick(seat.present!.ask!.id, random.pick(seat.present!.ask!.actions));
          }
          await vi.runAllTimersAsync();
          return seats.map(({ present }) => present);
        };
        const seats = connect(table);
        const before = await playOn(seats, picks);
        const restored = connect(restoreTable(registry, stored(table.save), { pace: 'none' }));
        expect(restored.map(({ present }) => present)).toEqual(before);
        expect(await playOn(restored, 25)).toEqual(await playOn(seats, 25));
      }),
      { numRuns: 12, seed: 1 },
    );
  });

  it('is written before anyone is told', async () => {
    let release = (): void => undefined;
    const saves: TableSave[] = [];
    const store = (save: TableSave) => new Promise<void>((resolve) => void ((release = resolve), saves.push(save)));
    const table = openTable(registry, { ...noughts, store });
    const x = sit(table, 0);
    void x.pick(x.present!.ask!.id, 'b2');
    await pass();
    const late = sit(table, 1);
    expect([saves[0]?.round?.record.choices.length, pieces(x.present!), late.present]).toEqual([1, 0, undefined]);
    release();
    await pass();
    expect([x, late].map(({ present }) => pieces(present!))).toEqual([1, 1]);
  });

  it('of another version is refused by name', () => {
    const save = { ...openTable(registry, noughts).save, version: 9 } as unknown as TableSave;
    expect(() => restoreTable(registry, save)).toThrow('This save is of version 9');
  });
});

describe('a series', () => {
  it('keeps the score, and takes back a round’s point with its last move', async () => {
    const device = sit(openTable(registry, noughts));
    await play(device, 'a1', 'a2', 'b1', 'b2', 'c1');
    expect(device.present).toMatchObject({ score: { wins: [1, 0] }, rounds: [{ round: 0 }] });
    await device.undo();
    expect(device.present).toMatchObject({ score: { wins: [0, 0] }, rounds: [], viewer: 0 });
    await play(device, 'c1');
    await Promise.all([device.nextRound(), device.nextRound()]);
    expect(device.present).toMatchObject({ score: { wins: [1, 0] }, round: 1, log: [], viewer: 1 });
    expect((await device.record(0)).outcome).toEqual({ winners: [0] });
  });

  it('shows no further move once paused, one for a step, and the rest when skipping', async () => {
    const table = openTable(registry, { game: 'duel', opponents: ['eager'], seed: 7 });
    const device = sit(table);
    await pass(2000);
    const lines = device.present!.log.length;
    await device.pause(true);
    await pass(60_000);
    expect([device.present!.log.length, table.save.round?.record.events.length, table.save.paused]).toEqual([
      lines,
      lines,
      true,
    ]);
    const heard = device.updates.length;
    await device.step();
    await pass(60_000);
    expect(device.updates.slice(heard).filter(({ log }) => log.length)).toHaveLength(1);
    await device.skip();
    await pass(50);
    expect(device.present!.outcome).toBeDefined();
  });

  it('keeps the bots back while it is held, which is neither told nor saved', async () => {
    const table = openTable(registry, { game: 'duel', opponents: ['eager'], seed: 7 });
    const device = sit(table);
    table.hold(true);
    await pass(60_000);
    expect([device.updates.length, table.save.paused]).toEqual([1, false]);
    table.hold(false);
    await pass(1000);
    expect(device.updates.length).toBeGreaterThan(1);
  });

  it('says that it is thinking for as long as a bot does not answer', async () => {
    const silent = defineOpponent({
      id: 'silent',
      text: { en: { name: 'Silent' } },
      create: () => ({ choose: () => new Promise<string>(() => undefined) }),
    });
    const own = createRegistry(definePack({ id: 'silent', version: '1', opponents: [silent] }));
    const table = openTable(own, { game: 'tic-tac-toe', opponents: ['silent', 'human'] });
    expect(table.thinking).toBe(false);
    await pass(60_000);
    expect(table.thinking).toBe(true);
    await table.connect().reseat(0, 'human');
    expect(table.thinking).toBe(false);
  });

  it('lets an opponent move for a bot or answer an ask, and never the one for the other', async () => {
    const device = sit(openTable(registry, { ...noughts, opponents: ['human', 'random'], pace: 'normal' }));
    const { id } = device.present!.ask!;
    expect(
      await Promise.all([device.playAs('random'), device.playAs('random', id), device.playAs('random', id)]),
    ).toEqual([false, true, false]);
    expect(await Promise.all([device.playAs('minimax'), device.playAs('minimax')])).toEqual([true, false]);
    await pass(5000);
    expect(pieces(device.present!)).toBe(2);
  });

  it('changes who plays a seat from this very move', async () => {
    const device = sit(openTable(registry, noughts));
    await play(device, 'b2');
    await device.reseat(1, 'minimax');
    await vi.runAllTimersAsync();
    expect([pieces(device.present!), device.present!.opponents, device.seat]).toEqual([2, ['human', 'minimax'], 0]);
    await expect(device.reseat(1, 'nobody')).rejects.toThrow(InputError);
  });

  it('gives a hint for an ask, from a half-made choice', async () => {
    vi.useRealTimers();
    const seat = openTable(registry, {
      game: 'duel',
      opponents: ['human', 'eager'],
      seed: 1,
      give: ['kill'],
      pace: 'none',
    }).connect(0);
    await seat.pick(
      seat.present!.ask!.id,
      seat.present!.ask!.actions.find((action) => action.startsWith('kill'))!,
    );
    expect((await seat.hint(seat.present!.ask!.id))?.choices[0]?.picks).toEqual(['seat:1']);
  });

  it('ends a round in the name of a game whose view throws', async () => {
    const broken = defineSimpleGame({
      id: 'broken',
      text: { en: { name: 'Broken' } },
      seats: ['A', 'B'],
      start: () => ({ moves: 0 }),
      actions: () => ['go'],
      apply: (state) => void state.moves++,
      winners: () => undefined,
      show: ({ moves }) => (moves ? (undefined as unknown as string[]).concat() : ['Fine so far']),
    });
    const own = createRegistry(definePack({ id: 'broken', version: '1.0.0', games: [broken] }));
    const device = sit(openTable(own, { game: 'broken', pace: 'none' }));
    await play(device, 'go');
    expect(device.present!.outcome?.aborted?.plugin).toBe('broken');
  });
});

describe('a shared device', () => {
  it('shows nobody’s cards between two people, and again at a new round', async () => {
    const { table } = stage({ players: 2, A: { hand: 'kill' }, B: { hp: 1, hand: 'duel' } }, { shared: true });
    const device = sit(table);
    expect(device.present).toMatchObject({ viewer: 'public', handOver: 0 });
    await device.takeDevice(1);
    expect(device.seat).toBeUndefined();
    await device.takeDevice(0);
    await play(device, 'kill', 'seat:1');
    // Being skipped would show that they hold no Flash.
    expect([device.present!.handOver, device.present!.ask, JSON.stringify(device.present).includes('duel')]).toEqual([
      1,
      undefined,
      false,
    ]);
    await device.takeDevice(1);
    expect(handOf(device)).toEqual(['duel']);
    await play(device, 'pass', 'pass');
    await device.nextRound();
    expect(device.present).toMatchObject({ round: 1, viewer: 'public', handOver: 0 });
  });

  it('is not handed over for a card that its person has passed on for good, also after a save', async () => {
    const setup = { A: { hand: 'peach-garden', hp: 1 }, B: { hand: 'kill', hp: 1 }, C: { hp: 1 } };
    const { table, seats, own } = stage(setup, { shared: true });
    await play(seats[0], 'peach-garden');
    await seats[1]!.mute(seats[1]!.present!.ask!.id);
    const device = sit(restoreTable(own, stored(table.save), { shared: true, pace: 'none' }));
    await vi.runAllTimersAsync();
    expect(device.updates.flatMap(({ handOver }) => handOver ?? [])).toEqual([0]);
    expect(tableOf(device).seats.map(({ hp }) => hp)).toEqual([2, 2, 2, 4]);
  });
});

describe('the clock', () => {
  it('passes for a seat, gives it to a bot after two in a row, and gives it back', async () => {
    const clock = { play: 30, respond: 10 };
    const table = openTable(registry, { game: 'duel', options: { hp: 20 }, seed: 1, clock, pace: 'none' });
    const seats = [sit(table, 0), sit(table, 1)];
    expect([seats[0]!.present!.ask!.timeLeft, seats[1]!.present!.timeLeft]).toEqual([30_000, 30_000]);
    await pass(30_000);
    expect(table.save.round?.record.choices[0]).toEqual({ seat: 0, prompt: 'play', picks: ['pass'] });
    while (!seats[1]!.present!.away.length) await (asked(seats).includes(1) ? play(seats[1], '') : pass(1000));
    expect(seats[1]!.present!.away).toEqual([0]);
    await seats[0]!.comeBack();
    for (await pass(50); asked(seats).includes(1); await pass(50)) await play(seats[1], '');
    expect([asked(seats), seats[1]!.present!.away]).toEqual([[0], []]);
  });

  it('has a bot choose where there is no pass, at once for someone who has left', async () => {
    const table = openTable(registry, noughts);
    const o = sit(table, 1);
    await table.standIn(0);
    expect([pieces(o.present!), o.present!.away]).toEqual([1, [0]]);
  });

  it('gives bots no more time together than the pause that hides them', async () => {
    const limits: number[] = [];
    const slow = defineOpponent({
      id: 'slow',
      text: { en: { name: 'Slow' } },
      create: () => ({
        choose: ({ timeLimit = Infinity }) =>
          new Promise((resolve) => setTimeout(resolve, limits[limits.push(timeLimit) - 1], 'pass')),
      }),
    });
    const timesWith = async (hand: string): Promise<number[]> => {
      const others = Object.fromEntries([...'BCDEFGH'].map((letter) => [letter, { hand }]));
      const opponents = ['human', ...Array<string>(7).fill('slow')];
      const { seats } = stage({ ...others, A: { hand: 'ex-nihilo' } }, { pace: 'fast', opponents }, slow);
      await play(seats[0], 'ex-nihilo');
      await pass(5000);
      return seats[0]!.times;
    };
    expect(await timesWith('nullification')).toEqual(await timesWith('kill'));
    expect(limits).toHaveLength(7);
  });

  it('lengthens the later pauses alike for a bot that ignores its limit', async () => {
    const slow = defineOpponent({
      id: 'slow',
      text: { en: { name: 'Slow' } },
      create: () => ({ choose: () => new Promise((resolve) => setTimeout(resolve, 2000, 'pass')) }),
    });
    const waitWith = async (hand: string): Promise<number> => {
      const setup = { A: { hand: 'ex-nihilo kill' }, B: { hand: `nullification ${hand}` } };
      const [seat] = stage(setup, { pace: 'fast', opponents: ['human', 'slow', 'slow', 'slow'] }, slow).seats;
      await play(seat, 'ex-nihilo');
      await pass(10_000);
      await play(seat, 'kill', 'seat:1');
      const shown = seat!.times.length;
      await pass(10_000);
      return seat!.times[shown]! - seat!.times[shown - 1]!;
    };
    expect([await waitWith('flash'), await waitWith('peach')]).toEqual([2500, 2500]);
  });
});
