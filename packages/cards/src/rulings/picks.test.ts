import { Random } from '@peachgarden/engine';
import type { Position, TableView } from '@peachgarden/engine';
import { describe, expect, it } from 'vitest';
import { scenario } from '../testing/index.js';
import { defineCard } from '@peachgarden/kingdoms';

/** The user shows one card, picks one, and discards it once the target has been asked. */
const wager = defineCard({
  id: 'wager',
  kind: 'basic',
  text: { en: { name: 'Wager' } },
  targets: {},
  *effect({ table, user, target }) {
    yield* table.show(user.hand);
    const picked = yield* table.askCards(user, { forced: true });
    yield* table.confirm(target);
    yield* table.discard(picked);
  },
});

function afterPicking(card: string): Position {
  const { A, B, table } = scenario({ plugins: [wager], A: { hand: 'wager kill♠7 peach♥3' } });
  A.use('wager', B);
  table.position.apply(card);
  return table.position;
}

/** The card that turns out to have been picked, in each of the worlds that a seat imagines. */
function imagined(position: Position, seat: number): (string | undefined)[] {
  return Array.from({ length: 20 }, (_, seed) => {
    const world = position.imagine?.(seat, new Random(seed)).fork() as Position;
    world.apply('pass');
    return (world.view('all') as TableView).discards.find(({ id }) => id !== 'wager')?.name;
  });
}

describe('a card that is picked in secret', () => {
  it('could be any in the hand to a rival, even one who has seen that hand', () => {
    const worlds = imagined(afterPicking('kill♠7'), 1);
    expect(new Set(worlds)).toEqual(new Set(['kill♠7', 'peach♥3']));
    expect(imagined(afterPicking('peach♥3'), 1)).toEqual(worlds);
  });

  it('stays the same to the seat that picked it', () => {
    expect(new Set(imagined(afterPicking('peach♥3'), 0))).toEqual(new Set(['peach♥3']));
  });
});
