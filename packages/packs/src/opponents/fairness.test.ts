import { advise } from '@peachgarden/ai/coach';
import { scenario } from '@peachgarden/cards/testing';
import { Random, createMatch, decisionAt, parseOptions } from '@peachgarden/engine';
import type { Action, GameEvent, Opponent, Position } from '@peachgarden/engine';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createRegistry } from '../index.js';

const registry = createRegistry();

/** A pick, with the next number of the opponent's stream: a search that had peeked would have gone another way. */
function pick(opponent: Opponent, id: string, position: Position, events: readonly GameEvent[]): [Action, number] {
  const random = new Random(7);
  const seating = { seat: position.toMove, seats: position.view('public').seats.length, game: registry.game(id) };
  const strategy = opponent.create({ ...seating, settings: parseOptions(opponent.settings) });
  return [strategy.choose(decisionAt(position, random, events)) as Action, random.seed()];
}

/** A position from a random game, and one in which all that the seat to move cannot know is different. */
function twins(game: string, players: number, seed: number, picks: number) {
  const match = createMatch(registry, { game, seed, opponents: Array<string>(players).fill('eager') });
  for (let made = 0; !match.outcome && (made < picks || match.actions().length < 2); made++) void match.step();
  const position = match.fork();
  const twin = match.outcome ? undefined : position.imagine?.(position.toMove, new Random(seed + 1));
  return twin && { position, twin, events: match.record().events };
}

describe.each(registry.opponents.map((opponent) => [opponent.id, opponent] as const))('%s', (_, opponent) => {
  it.each([
    ['duel', 2],
    ['identity', 5],
  ])(
    'picks alike in two positions of %s that its seat cannot tell apart',
    (game, players) => {
      const alike = (seed: number, picks: number): void => {
        const pair = twins(game, players, seed, picks);
        fc.pre(pair !== undefined);
        const { position, twin, events } = pair;
        expect(twin.view('all')).not.toEqual(position.view('all'));
        expect(pick(opponent, game, twin, events)).toEqual(pick(opponent, game, position, events));
      };
      fc.assert(fc.property(fc.nat(), fc.integer({ min: 5, max: 60 }), alike), { seed: 3, numRuns: 5 });
    },
    300_000,
  );

  it('picks alike whichever neighbour holds the Flash, and whichever is its friend', () => {
    const A = { hand: 'kill♠7 dismantle♠3' };
    const guarded = { role: 'loyalist', hp: 1, hand: 'flash♦2' } as const;
    const open = { role: 'rebel', hp: 1, hand: 'kill♣2' } as const;
    const [one, other] = [
      { B: guarded, D: open },
      { B: open, D: guarded },
    ].map((seats, seed) => scenario({ A, C: { role: 'renegade' }, ...seats, seed }).table);
    expect(one && pick(opponent, 'identity', one.position, one.events)).toEqual(
      other && pick(opponent, 'identity', other.position, other.events),
    );
  }, 300_000);
});

it('the coach gives the same advice in two positions that its seat cannot tell apart', () => {
  const pair = twins('identity', 8, 4, 80);
  const [advice, twinAdvice] = [pair?.position, pair?.twin].map(
    (position) => position && advise(decisionAt(position, new Random(1), pair?.events), registry.game('identity')),
  );
  expect(advice?.sides.length).toBeGreaterThan(3);
  expect(twinAdvice).toEqual(advice);
}, 300_000);
