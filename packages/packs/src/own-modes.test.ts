import { defineMode } from '@peachgarden/cards';
import type { General, Seat } from '@peachgarden/cards';
import { Random, Translator, createMatch, definePack, verifyRecord } from '@peachgarden/engine/public';
import type { Match, Position, TableView, Viewer } from '@peachgarden/engine/public';
import { checkGame } from '@peachgarden/engine/testing';
import { describe, expect, it } from 'vitest';
import { createRegistry } from './index.js';

const text = (name: string) => ({ en: { name, rule: name }, 'zh-CN': { name, rule: name } });
const allied = (a: Seat, b: Seat) => a.role === b.role;
const roles = { 'role.red.name': 'Red', 'role.blue.name': 'Blue' };

const pairs = defineMode({
  id: 'pairs',
  text: text('Pairs'),
  messages: { en: roles, 'zh-CN': roles },
  seats: 4,
  rules: {
    allied,
    openingHand: (seat) => (seat.index === 3 ? 5 : 4),
    *setUp(host) {
      const { seats } = host.table;
      for (const seat of seats) host.assignRole(seat, seat.index % 3 ? 'blue' : 'red', true);
      for (const seat of seats) host.shareHands(seats.filter((other) => allied(seat, other)));
      host.offerGenerals(seats, 5);
      yield* host.chooseGenerals(seats);
    },
  },
});

/** Each seat has a row of three generals, all known. The first is shown, and the order of the rest is secret. */
const relay = defineMode({
  id: 'relay',
  text: text('Relay'),
  seats: 2,
  rules: {
    maxHp: () => 2,
    setUp(host) {
      for (const seat of host.table.seats) {
        const [first, ...rest] = host.pool.slice(3 * seat.index, 3 * seat.index + 3);
        host.showGeneral(seat, first as General);
        host.lineUp(seat, host.random.shuffle(rest));
      }
    },
  },
});

/** Opens with two questions of a kind that no opponent knows. Only one pair of answers does its seat any good. */
const doors = defineMode({
  id: 'doors',
  text: text('Doors'),
  seats: 2,
  rules: {
    *setUp(host) {
      const [first, second] = host.table.seats as [Seat, Seat];
      const options = { a: 'A', b: 'B', c: 'C', d: 'D', e: 'E' };
      const question = { id: 'door', message: { key: 'doors.choose' }, options };
      const path = (yield* host.ask(first, question)) + (yield* host.ask(first, question));
      host.seatGeneral(first, host.pool[0] as General, path === 'db' ? 6 : path.startsWith('d') ? 1 : 2);
      host.seatGeneral(second, host.pool[0] as General);
    },
  },
});

const registry = createRegistry(definePack({ id: 'modes', version: '1', games: [pairs, relay, doors] }));
const words = new Translator('en', registry.catalog);
const seatsIn = (game: Match | Position, viewer: Viewer) => (game.view(viewer) as TableView).seats;

describe('a mode in which allies see each other’s hands', () => {
  const ALLY = [3, 2, 1, 0];

  it.each([1, 2, 3])('shows each seat its ally’s whole hand at every step, and in its worlds (%i)', async (seed) => {
    const match = createMatch(registry, { game: 'pairs', opponents: ['eager'], seed });
    const random = new Random(seed);
    while (!match.outcome) {
      const seat = random.below(4);
      const ally = ALLY[seat]!;
      const { hand } = seatsIn(match, 'all')[ally]!;
      expect(seatsIn(match, seat)[ally]?.hand).toEqual(hand);
      if (!random.below(10)) expect(seatsIn(match.fork().imagine!(seat, random), 'all')[ally]?.hand).toEqual(hand);
      await match.step();
    }
    expect([
      [0, 3],
      [1, 2],
    ]).toContainEqual(match.outcome.winners);
    expect(verifyRecord(registry, match.record()).verified).toBe(true);
  });

  it('deals the opening hands that it names, and tells offers and draws to allies alone', () => {
    const match = createMatch(registry, { game: 'pairs', seed: 1 });
    for (let seat = 0; seat < 4; seat++) {
      expect([match.toMove, match.actions().length]).toEqual([seat, 5]);
      match.apply(match.actions()[0]!);
    }
    const draws = match
      .events(0)
      .flatMap((event) => (event.type === 'draws' ? [[event.count, event.cards?.length]] : []));
    expect(draws.slice(0, 4)).toEqual([
      [4, 4],
      [4, undefined],
      [4, undefined],
      [5, 5],
    ]);
    expect(
      seatsIn(match, 0)
        .slice(1, 3)
        .map(({ hand }) => hand.cards),
    ).toEqual([[], []]);
    const offers = match
      .events(0)
      .slice(0, 4)
      .map((event) => words.text(event));
    expect(offers.map((line) => line.endsWith('is offered generals.'))).toEqual([false, true, true, false]);
  });
});

describe('a mode that replaces a dead general', () => {
  it.each([1, 2, 3, 4, 5, 6])('brings on the next with a new hand, until a third dies (%i)', async (seed) => {
    const match = createMatch(registry, { game: 'relay', opponents: ['eager'], options: { maneuvering: true }, seed });
    const outcome = await match.play();
    const events = match.events('all');
    const count = (type: 'dies' | 'enters', seat: number) =>
      events.filter((event) => event.type === type && event.to === seat).length;
    const [winner] = outcome?.winners as [number];
    expect([count('dies', 1 - winner), count('enters', 1 - winner)]).toEqual([3, 2]);
    expect(count('dies', winner)).toBeLessThan(3);
    const entry = events.findIndex((event) => event.type === 'enters');
    expect(events.slice(entry, entry + 2)).toMatchObject([{ hp: 2 }, { type: 'draws', count: 4 }]);
  });

  it('keeps the order of a line-up from the other seat', () => {
    const position = createMatch(registry, { game: 'relay', seed: 1 }).fork();
    const random = new Random(1);
    const nextAt = (viewer: number) => {
      const world = position.imagine!(viewer, random);
      let next: string | undefined;
      world.listen!((event) => (next ??= event.type === 'enters' && event.to === 1 ? event.player : undefined));
      while (!next && !world.result) world.apply(random.pick(world.actions()));
      return next ?? [];
    };
    const imagined = (viewer: number) => new Set(Array.from({ length: 20 }, () => viewer).flatMap(nextAt));
    expect([imagined(0).size, imagined(1).size]).toEqual([2, 1]);
  });
});

it.each(['pairs', 'relay'])('the mode %s passes the conformance suite', { timeout: 120_000 }, (game) => {
  const { findings } = checkGame(registry, { game, options: { turnLimit: 12 }, seed: 1, games: 1, openings: 10 });
  expect(findings.map(({ message }) => message)).toEqual([]);
});

it.each([1, 2, 3])(
  'a prompt that a bot has never heard of is searched, also inside a resolution (%i)',
  async (seed) => {
    const match = createMatch(registry, { game: 'doors', opponents: ['strategist', 'random'], seed });
    while (match.prompt === 'door') await match.step();
    expect(match.record().choices.flatMap(({ picks }) => picks)).toEqual(['option:d', 'option:b']);
  },
);
