import type { Suit } from '@peachgarden/engine';
import { QUERIES } from '../define/queries.js';
import { Face, NONE } from '../table/face.js';
import type { Handle } from '../table/face.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';
import type { CardType } from './card-type.js';
import { query } from './queries.js';

/** The bits of the queries that change what a card is. */
export const ALTERING = QUERIES.suit.bit | QUERIES.countsAs.bit;

function alter(printed: Face, type: CardType, suit: Suit): Face {
  if (type === printed.type && suit === printed.suit) return printed;
  for (const made of printed.altered ?? NONE) if (made.type === type && made.suit === suit) return made;
  const face = new Face(type, suit, printed.rank, undefined, -1);
  if (type === printed.type) face.printed = printed;
  (printed.altered ??= []).push(face);
  return face;
}

/** A printed face, with the suit that it has for a seat. */
export function suitedFor({ table }: State, owner: Seat, card: Face): Face {
  if (!owner.modifies(QUERIES.suit)) return card;
  return alter(card, card.type, query(QUERIES.suit, card.suit as Suit, { table, owner, card }));
}

/** What a card is where it lies: as printed, unless an ability of the seat that holds it says otherwise. */
export function heldFace(state: State, handle: Handle): Face {
  const printed = state.cards.face(handle);
  if (!(state.queries & ALTERING)) return printed;
  const zone = state.cards.zone(handle);
  const { owner } = zone;
  if (owner === undefined || (zone !== owner.handZone && zone !== owner.equipmentZone)) return printed;
  const card = suitedFor(state, owner, printed);
  if (zone !== owner.handZone || !owner.modifies(QUERIES.countsAs)) return card;
  const id = query(QUERIES.countsAs, card.id, { table: state.table, owner, card });
  return id === card.id ? card : alter(printed, state.book.card(id), card.suit as Suit);
}

export function heldFaces(state: State, cards: readonly Handle[]): Face[] {
  return cards.map((card) => heldFace(state, card));
}
