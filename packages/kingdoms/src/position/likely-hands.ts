import type { Guess, Random } from '@peachgarden/engine';
import type { CardType } from '../abilities/card-type.js';
import type { Face, Handle } from '../table/face.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';

/** A seat may hold a card back from a demand, but seldom does. */
const WITHHELD = 0.1;
/** After this many changes a card stays, however unlikely. */
const MAX_TRIES = 8;

/** How likely a card is to be left in a hand when its play ends, against one that can only answer. */
function leftOver(type: CardType, seat: Seat): number {
  if (!type.active) return type.responds ? 0.75 : 1;
  if (type.limitId !== undefined) return 0.5;
  if (type.reactive) return seat.wounded ? 0.3 : 0.9;
  return 0.15;
}

/**
 * Trades unlikely cards in the hands for others from the draw pile. The first `count` of `unseen` have just been dealt
 * their `faces`: the hands first, and the draw pile last.
 */
export function leanHands(
  { cards, book }: State,
  unseen: readonly Handle[],
  count: number,
  faces: Face[],
  hands: NonNullable<Guess['hands']>,
  random: Random,
): void {
  let pile = 0;
  while (pile < count && cards.zone(unseen[pile] as Handle) !== cards.drawPile) pile++;
  let previous: Seat | undefined;
  let place = 0;
  for (let at = 0; at < pile && pile < count; at++) {
    const card = unseen[at] as Handle;
    const zone = cards.zone(card);
    const seat = zone.owner as Seat;
    const hand = zone === seat.handZone ? hands[seat.index] : undefined;
    place = seat === previous ? place + 1 : 0;
    previous = seat;
    if (!hand || place < hand.fresh) continue;
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      const face = faces[card] as Face;
      let odds = hand.kept ? leftOver(face.type, seat) : 1;
      // A card that shares another's limit is a kind of it, and either would have been an answer.
      for (const id of hand.lacks) if (face.is(book.find(id)?.limitId ?? id)) odds = WITHHELD;
      if (odds === 1 || random.fraction() < odds) break;
      const other = unseen[pile + random.below(count - pile)] as Handle;
      faces[card] = faces[other] as Face;
      faces[other] = face;
    }
  }
}

/** Makes a card that lies face down what it is said to be, if such a card is unseen in the draw pile. */
export function makeHonest({ claim, cards }: State, unseen: readonly Handle[], faces: Face[]): void {
  const card = claim?.cards[0];
  if (!claim || !card || !unseen.includes(card) || cards.known[card] !== cards.zone(card).seenBy) return;
  const fits = (other: Handle): boolean => faces[other]?.type === claim.card.type;
  const other = fits(card) ? card : unseen.find((other) => cards.zone(other) === cards.drawPile && fits(other));
  if (other) [faces[card], faces[other]] = [faces[other] as Face, faces[card] as Face];
}
