import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Random } from '@peachgarden/engine';
import { CardType } from '../abilities/card-type.js';
import { Cards, Deck } from './cards.js';
import { Face } from './face.js';
import type { Handle } from './face.js';
import { Seat } from './seat.js';
import { EVERYONE } from './zone.js';

function face(id: string, order: number): Face {
  const type = new CardType({ id, kind: 'basic', text: {} }, 0);
  return new Face(type, 'spade', 1, undefined, order);
}

const [apple, berry] = [face('apple', 0), face('berry', 1)];
const [twin, otherTwin, odd] = [1, 2, 3] as unknown as [Handle, Handle, Handle];

/** Seat 0 holds two identical apples and a berry. */
function dealt() {
  const cards = new Cards(new Deck([apple, apple, berry], 3));
  const [holder, onlooker] = [new Seat(0, 'A'), new Seat(1, 'B')];
  cards.fill(cards.drawPile, [twin, otherTwin, odd]);
  for (const card of [odd, otherTwin, twin]) cards.move(card, cards.drawPile, holder.handZone, holder.bit);
  const known = () =>
    holder.hand.filter((card) => cards.known[card]! & onlooker.bit).map((card) => cards.face(card).id);
  return { cards, holder, onlooker, known };
}

describe('who knows a card', () => {
  it('keeps a hand in order of face, whatever order it was drawn in', () => {
    const { cards, holder } = dealt();
    expect(holder.hand.map((card) => cards.face(card).id)).toEqual(['apple', 'apple', 'berry']);
  });

  it('tells nobody else what was drawn', () => {
    expect(dealt().known()).toEqual([]);
  });

  it.each([twin, otherTwin])('counts the copy that leaves as the one that was known (%i)', (leaving) => {
    const { cards, holder, known } = dealt();
    cards.show([twin], EVERYONE);
    cards.move(leaving, holder.handZone, cards.discards, EVERYONE);
    expect(known()).toEqual([]);
  });

  it('does not learn of a second copy when the same face is shown twice', () => {
    const { cards, known } = dealt();
    cards.show([twin], EVERYONE);
    cards.show([otherTwin], EVERYONE);
    expect(known()).toEqual(['apple']);
  });

  it('knows of both copies when they are shown together', () => {
    const { cards, holder, known } = dealt();
    cards.show(holder.hand, EVERYONE);
    expect(known()).toEqual(['apple', 'apple', 'berry']);
  });

  it('keeps what it knows when a different card leaves in the open', () => {
    const { cards, holder, known } = dealt();
    cards.show([twin], EVERYONE);
    cards.move(odd, holder.handZone, cards.discards, EVERYONE);
    expect(known()).toEqual(['apple']);
  });

  it('forgets the discards in a reshuffle, and puts them under the pile', () => {
    const { cards, holder } = dealt();
    cards.move(odd, holder.handZone, cards.drawPile, holder.bit);
    for (const card of holder.hand) cards.move(card, holder.handZone, cards.discards, EVERYONE);
    cards.reshuffle(new Random(1));
    expect(cards.drawPile.cards.at(-1)).toBe(odd);
    expect([twin, otherTwin, odd].map((card) => cards.known[card])).toEqual([0, 0, holder.bit]);
  });

  it('lets a card count as another only while it stays face up and out of the discards', () => {
    const { cards, holder } = dealt();
    cards.move(odd, holder.handZone, holder.judgementZone, EVERYONE);
    cards.treatAs(odd, apple);
    cards.move(odd, holder.judgementZone, cards.processing, EVERYONE);
    expect(cards.countsAs(odd)).toBe(apple);
    cards.move(odd, cards.processing, cards.discards, EVERYONE);
    expect(cards.countsAs(odd)).toBe(berry);
  });

  it('has every card in exactly the zone that it names, after any moves', () => {
    const moves = fc.array(fc.tuple(fc.constantFrom(twin, otherTwin, odd), fc.nat(4)), { maxLength: 30 });
    fc.assert(
      fc.property(moves, (list) => {
        const { cards, holder, onlooker } = dealt();
        const zones = [cards.drawPile, cards.discards, holder.handZone, holder.equipmentZone, onlooker.handZone];
        for (const [card, to] of list) cards.move(card, cards.zone(card), zones[to]!, zones[to]!.seenBy);
        expect(zones.flatMap((zone) => zone.cards).sort()).toEqual([twin, otherTwin, odd]);
        for (const zone of zones) for (const card of zone.cards) expect(cards.zone(card)).toBe(zone);
      }),
      { seed: 1 },
    );
  });
});
