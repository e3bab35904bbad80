import { readFileSync } from 'node:fs';
import { deckOf, defineMode, inSet } from '@peachgarden/cards';
import type { General, Seat } from '@peachgarden/cards';
import { Random, Translator, createMatch, definePack, verifyRecord } from '@peachgarden/engine/public';
import type { Game, Match, Position, TableView, Viewer } from '@peachgarden/engine/public';
import { checkGame } from '@peachgarden/engine/testing';
import { describe, expect, it } from 'vitest';
import { createRegistry } from './index.js';

const text = (name: string) => ({ en: { name, rule: name }, 'zh-CN': { name, rule: name } });
const ROOT = new URL('../../../', import.meta.url);
const read = (path: string) => readFileSync(new URL(path, ROOT), 'utf8');
const example = async <T>(name: string) =>
  ((await import(new URL(`examples/modes/${name}.ts`, ROOT).pathname)) as Record<string, T>)[name]!;
const [pairs, comrade] = [await example<Game>('pairs'), await example<General>('comrade')];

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

const registry = createRegistry(
  definePack({ id: 'modes', version: '1', players: inSet('examples', [comrade]), games: [pairs, relay, doors] }),
);
const words = new Translator('en', registry.catalog);
const seatsIn = (game: Match | Position, viewer: Viewer) => (game.view(viewer) as TableView).seats;

describe('a mode in which allies see each other’s hands', () => {
  const ALLY = [2, 3, 0, 1];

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
      [0, 2],
      [1, 3],
    ]).toContainEqual(match.outcome.winners);
    expect(verifyRecord(registry, match.record()).verified).toBe(true);
  });

  it('deals the opening hands that it names, and tells offers and draws to allies alone', () => {
    const match = createMatch(registry, { game: 'teams', seed: 1 });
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
      .slice(2, 6)
      .map((event) => words.text(event));
    expect(offers.map((line) => line.endsWith('is offered generals.'))).toEqual([false, true, true, false]);
  });
});

describe('the page on modes', () => {
  it('shows the examples as they are', () => {
    const blocks = [...read('docs/writing-modes.md').matchAll(/^```ts\n\/\/ (\S+)\n(.*?)^```$/gms)];
    expect(blocks.map(([, name]) => name)).toEqual(['pairs.ts', 'comrade.ts']);
    for (const [, name, code] of blocks) expect(code).toBe(read(`examples/modes/${name}`));
  });

  it('has a general who uses a partner’s Kill, and no enemy’s', () => {
    const options = { generals: 'comrade,soldier,soldier,soldier' };
    const deck = new Array(40).fill({ id: 'peach', suit: 'heart', rank: 3 });
    const give = [
      { card: 'fire-kill', seat: 3 },
      { card: 'kill', seat: 1 },
    ];
    const match = createMatch(registry, { game: 'teams', options, deck, give, seed: 1 });
    match.apply('skill:comrade-borrow');
    const [borrowed, ...rest] = match.actions();
    expect([borrowed, rest]).toEqual([expect.stringMatching(/^fire-kill/), ['pass']]);
    match.apply(borrowed!);
    match.apply('seat:1');
    expect([seatsIn(match, 0)[1]?.hp, seatsIn(match, 0)[3]?.hand.size]).toEqual([3, 5]);
  });

  it('gives the size of each deck', () => {
    const decks = [['basic'], ['standard'], ['basic', 'standard'], ['standard', 'maneuvering']];
    expect(decks.map((sets) => deckOf(registry.cards, sets).length)).toEqual([53, 108, 108, 160]);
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

it.each(['pairs', 'relay'])('the mode %s passes the conformance suite', (game) => {
  const { findings } = checkGame(registry, {
    game,
    options: { turnLimit: 12 },
    languages: 'any',
    seed: 1,
    games: 1,
    openings: 10,
  });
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
