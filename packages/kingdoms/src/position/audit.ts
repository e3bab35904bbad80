import type { Handle } from '../table/face.js';
import type { State } from '../table/state.js';

/** Checks that every card lies in exactly one place, and that the faces are still those of the deck. */
export function audit(state: State): string | undefined {
  const { cards, seats } = state;
  const { deck } = cards;
  const zones = [cards.drawPile, cards.discards, cards.processing, ...seats.flatMap((seat) => seat.zones)];
  const places = deck.faces.map(() => 0);
  for (const zone of zones) {
    for (const card of zone.cards) {
      if (!card || !cards.faces[card]) return `A card that is not in the deck lies in the ${zone.name} zone.`;
      if (++(places[card] as number) > 1 || cards.zone(card) !== zone) return `${cards.face(card).name} is doubled.`;
    }
  }
  const spare = deck.distinct.map(() => 0);
  for (let card = 1 as Handle; card < deck.faces.length; card++) {
    if (!places[card]) return `${cards.face(card).name} is lost.`;
    (spare[cards.face(card).order] as number)++;
    (spare[deck.faces[card]?.order ?? 0] as number)--;
  }
  const odd = deck.distinct.find((face) => spare[face.order] !== 0);
  return odd && `The number of ${odd.name} cards differs from the deck's.`;
}
