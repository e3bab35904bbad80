import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Random } from '@peachgarden/engine';
import { CardType } from '../abilities/card-type.js';
import { Cards, Deck } from './cards.js';
import { Face } from './face.js';
import { Seat } from './seat.js';

const IDS = ['axe', 'bow', 'cup', 'die'];
const faces = IDS.map((id, order) => {
  return new Face(new CardType({ id, kind: 'basic', text: {} }, 0), 'spade', 1, undefined, order);
});

it('a table and its copy never see each other’s moves, re-deals or reshuffles', () => {
  const steps = fc.array(fc.tuple(fc.constantFrom('move', 'reface', 'reshuffle', 'copy'), fc.nat(9), fc.nat(11)));
  const property = fc.property(steps, (run) => {
    const first = { cards: new Cards(new Deck(faces, faces.length)), seat: new Seat(0, 'A') };
    first.cards.fill(first.cards.drawPile, first.cards.deck.handles.slice());
    const tables = [first];
    const zones = ({ cards, seat }: typeof first) => [cards.drawPile, cards.discards, seat.handZone];
    const contents = (table: typeof first) => zones(table).map((zone) => [...zone.cards]);
    for (const [step, which, number] of run) {
      const table = tables[which % tables.length]!;
      const { cards, seat } = table;
      const others = tables.filter((other) => other !== table);
      const before = others.map(contents);
      const card = cards.deck.handles[number % 4]!;
      if (step === 'move') cards.move(card, cards.zone(card), zones(table)[number % 3]!, 0);
      else if (step === 'reshuffle') cards.reshuffle(new Random(number));
      else if (step === 'reface')
        cards.reface([faces[0]!, ...new Random(number).shuffle(faces.slice())], [seat.handZone]);
      else {
        const copy = { cards: new Cards(cards.deck, cards), seat: new Seat(0, 'A') };
        copy.seat.copy(seat, copy.cards);
        expect(contents(copy)).toEqual(contents(table));
        tables.push(copy);
      }
      expect(others.map(contents)).toEqual(before);
    }
  });
  fc.assert(property, { seed: 1 });
});

it('knows what a hand holds after any moves and re-deals, whatever it was asked before', () => {
  const steps = fc.array(fc.tuple(fc.constantFrom('move', 'reface', 'fill'), fc.nat(3), fc.constantFrom(...IDS)));
  const property = fc.property(steps, (run) => {
    const cards = new Cards(new Deck(faces, faces.length));
    const { handZone } = new Seat(0, 'A');
    const { drawPile, deck } = cards;
    cards.fill(drawPile, deck.handles.slice());
    for (const [step, number, id] of run) {
      cards.holds(handZone, id);
      const card = deck.handles[number]!;
      if (step === 'move') cards.move(card, cards.zone(card), cards.zone(card) === drawPile ? handZone : drawPile, 0);
      else if (step === 'reface') cards.reface([faces[0]!, ...new Random(number).shuffle(faces.slice())], [handZone]);
      else cards.fill(handZone, [...handZone.cards, ...drawPile.edit().splice(0, 1)]);
      expect(cards.holds(handZone, id)).toBe(handZone.cards.some((held) => cards.face(held).id === id));
    }
  });
  fc.assert(property, { seed: 1 });
});
