import { Random } from '@peachgarden/engine';
import type { Position, TableView } from '@peachgarden/engine';
import { describe, expect, it } from 'vitest';
import { scenario } from '../testing/index.js';
import type { Scenario } from '../testing/index.js';

const worlds = ({ position }: Scenario['table'], seat: number): Position[] =>
  Array.from({ length: 30 }, (_, seed) => position.imagine!(seat, new Random(seed)));
const whole = (world: Position): TableView => world.view('all') as TableView;
const names = (cards: readonly { name: string }[]): string => cards.map(({ name }) => name).join();

/** All that a seat is told, and what it makes of that: its view, its log and a world that it imagines. */
function known(table: Scenario['table'], seat: number): unknown[] {
  const events = table.events.map((event) =>
    event.secret?.seats.includes(seat) ? event.secret : { ...event, secret: 0 },
  );
  return [table.view(seat), events, table.position.toMove, whole(worlds(table, seat)[0]!)];
}

describe('the first pick of a point duel', () => {
  function picked(card: string): Scenario['table'] {
    const { A, B, table } = scenario({
      live: true,
      A: { general: 'taishi-ci', hand: 'duel♠1 kill♦13' },
      B: { hand: 'flash♦7' },
    });
    A.use('tianyi', B);
    const { window } = table.position;
    A.choose(card);
    expect([table.position.window === window, window]).toEqual([true, { seats: [0, 1], response: false }]);
    return table;
  }

  it('is asked in one window with the second, and looks the same whichever it was', () => {
    expect(known(picked('duel'), 1)).toEqual(known(picked('kill'), 1));
  });

  it('is dealt afresh for the other seat, and kept for its own', () => {
    const shown = (seat: number): Set<string> =>
      new Set(
        worlds(picked('kill'), seat).map((world) => {
          world.apply(world.actions()[0]!);
          return whole(world).discards[0]!.name;
        }),
      );
    expect(shown(0)).toEqual(new Set(['kill♦13']));
    expect(shown(1).size).toBeGreaterThan(10);
  });
});

describe('a card that lies face down', () => {
  function claimed(card: string): Scenario['table'] {
    const { A, B, table } = scenario({ live: true, players: 2, A: { general: 'yu-ji', hand: 'kill♥10 duel♠1' } });
    A.use('guhuo:kill', card, B);
    return table;
  }

  it('looks the same true as false', () => {
    expect(known(claimed('kill'), 1)).toEqual(known(claimed('duel'), 1));
    expect(claimed('duel').view(1).resolving).toEqual([
      { user: 0, card: { id: 'kill' }, targets: [1], faceDown: true },
    ]);
  });

  it('is false in some imagined worlds, true in others, and a true heart in a few', () => {
    const hps = worlds(claimed('duel'), 1).map((world) => {
      world.apply('option:challenge');
      return whole(world).seats[1]!.hp;
    });
    expect(new Set(hps)).toEqual(new Set([2, 3, 4]));
  });
});

describe('stars', () => {
  const holding = (stars: string): Scenario['table'] =>
    scenario({ A: { general: 'god-zhuge-liang', piles: { stars } } }).table;

  it('look the same whatever they are, and are dealt afresh for all but their owner', () => {
    expect(known(holding('peach♥3 duel♠1'), 1)).toEqual(known(holding('kill♠7 flash♦2'), 1));
    const dealt = (seat: number): number =>
      new Set(worlds(holding('peach♥3 duel♠1'), seat).map((world) => names(whole(world).seats[0]!.piles[0]!.cards)))
        .size;
    expect([dealt(0), dealt(1) > 10]).toEqual([1, true]);
  });
});

describe('forms', () => {
  it('are dealt afresh from the unused generals, but for those that have been shown', () => {
    const unused = ['gan-ning', 'guan-yu', 'lu-bu', 'zhang-fei'];
    const { A, table } = scenario({ gameStart: true, unused, A: { general: 'zuo-ci' } });
    const held = (world: Position): readonly string[] => whole(world).seats[0]!.piles[0]!.players!;
    A.choose(table.position.actions()[0]!);
    const { player } = table.view(1).seats[0]!.form!;
    expect(new Set(worlds(table, 1).flatMap(held))).toEqual(new Set(unused));
    for (const world of worlds(table, 1)) expect(held(world)).toContain(player);
    for (const world of worlds(table, 0)) expect(held(world)).toEqual(held(table.position));
  });
});
