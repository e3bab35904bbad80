import { Random } from '@peachgarden/engine';
import type { Guess } from '@peachgarden/engine';
import { redealGenerals } from '../modes/generals.js';
import { redealKept } from '../rules/forms.js';
import type { Cards } from '../table/cards.js';
import { NONE } from '../table/face.js';
import type { Face, Handle } from '../table/face.js';
import { writable } from '../table/seat.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';
import type { Zone } from '../table/zone.js';
import { leanHands, makeHonest } from './likely-hands.js';

/** An entry in a position's replay: from here on, all that `viewer` could not know is dealt afresh from `seed`. */
export interface Redeal {
  readonly viewer: number;
  readonly seed: number;
  readonly roles: Guess['roles'];
  readonly live: Guess['live'];
  readonly hands: Guess['hands'];
  readonly honest: Guess['honest'];
}

// Lists of handles and of faces by `order`. A re-deal calls no plugin while it needs them, so they serve every table.
const unseen: number[] = [];
const pool: number[] = [];
const copies: number[] = [];

const byHandle = (a: Handle, b: Handle): number => a - b;

/**
 * The unseen faces are sorted before they are shuffled, and dealt by seat and zone, so the truth leaves no trace.
 * A card's place in a hand follows from its face, so there they are dealt by handle.
 */
function redealCards(state: State, viewer: Seat, random: Random, { hands, honest }: Redeal): void {
  const { cards } = state;
  const { known, deck } = cards;
  const hidden: Zone[] = [];
  for (const seat of state.seats) {
    hidden.push(seat.handZone);
    if (seat.piles !== NONE) for (const zone of seat.piles) if (zone.sorted) hidden.push(zone);
  }
  hidden.push(cards.drawPile);

  const faces = cards.faces.slice();
  const { distinct } = deck;
  let count = 0;
  for (let order = 0; order < distinct.length; order++) copies[order] = 0;
  for (const { cards: held, sorted, seenBy } of hidden) {
    const first = count;
    for (let index = 0; index < held.length; index++) {
      const card = held[index] as Handle;
      if ((known[card] as number) & viewer.bit) continue;
      let at = count++;
      if (sorted) for (; at > first && (unseen[at - 1] as number) > card; at--) unseen[at] = unseen[at - 1] as number;
      unseen[at] = card;
      (copies[(faces[card] as Face).order] as number)++;
      known[card] = seenBy;
    }
  }
  for (let order = 0, at = 0; at < count; order++)
    for (let left = copies[order] as number; left > 0; left--) pool[at++] = order;
  // As `random.shuffle`, with each card dealt as soon as its place is settled.
  for (let last = count - 1; last >= 0; last--) {
    const other = last > 0 ? random.below(last + 1) : 0;
    faces[unseen[last] as number] = distinct[pool[other] as number] as Face;
    pool[other] = pool[last] as number;
  }
  if (hands) leanHands(state, unseen as Handle[], count, faces, hands, random);
  if (cards.picked.length) for (const zone of hidden) pickAfresh(cards, faces, zone, viewer, random);
  if (honest && state.claim) makeHonest(state, unseen.slice(0, count) as Handle[], faces);
  cards.reface(faces, hidden);
}

/** A card that was picked out of the viewer's sight could be any in its zone, even one that the viewer knows. */
function pickAfresh({ picked, known }: Cards, faces: Face[], zone: Zone, viewer: Seat, random: Random): void {
  const held = picked.filter((pick) => pick.zone === zone && zone.cards.includes(pick.card));
  const secret = held.filter(({ seenBy }) => !(seenBy & viewer.bit)).map(({ card }) => card);
  if (secret.length === 0) return;
  const cards = [...secret, ...zone.cards.filter((card) => !held.some((pick) => pick.card === card)).sort(byHandle)];
  const contents = cards
    .map((card) => ({ face: faces[card] as Face, seenBy: known[card] as number }))
    .sort((a, b) => a.face.order - b.face.order || a.seenBy - b.seenBy);
  random.shuffle(contents).forEach(({ face, seenBy }, index) => {
    const card = cards[index] as Handle;
    faces[card] = face;
    known[card] = seenBy;
  });
}

/** Adds to a short list that is kept in order, which takes a fraction of the time of `sort`. */
function insert(roles: string[], role: string): void {
  let at = roles.length;
  for (; at > 0 && roles[at - 1] !== role && (roles[at - 1] as string) > role; at--)
    roles[at] = roles[at - 1] as string;
  roles[at] = role;
}

function redealRoles(state: State, viewer: Seat, random: Random, guessed: Guess['roles']): void {
  const hidden: Seat[] = [];
  const roles: string[] = [];
  for (const seat of state.seats) {
    if (seat.role === undefined || seat.roleShown || seat === viewer) continue;
    hidden.push(seat);
    insert(roles, seat.role);
  }
  if (guessed) {
    const given: string[] = [];
    for (const { index } of hidden) insert(given, guessed[index] ?? '');
    if (given.some((role, at) => role !== roles[at]))
      throw new RangeError(`The guessed roles must give the hidden seats exactly: ${roles.join(', ')}.`);
  } else random.shuffle(roles);
  hidden.forEach((seat, at) => (writable(seat).role = guessed ? guessed[seat.index] : roles[at]));
}

function redealMarks(seat: Seat, random: Random): void {
  if (seat.marks === NONE || !seat.marks.some(({ mark }) => mark.secret)) return;
  seat.marks = seat.marks.map((marked) =>
    marked.mark.secret ? { ...marked, value: marked.mark.secret(random) } : marked,
  );
}

export function redeal(state: State, entry: Redeal): void {
  const { viewer: index, seed, roles, live } = entry;
  const viewer = state.seats[index] as Seat;
  const random = new Random(seed);
  state.random = new Random(random.seed());
  state.unwatched = false;
  state.live = live ?? state.live;
  redealCards(state, viewer, random, entry);
  redealRoles(state, viewer, random, roles);
  for (const seat of state.seats) if (seat !== viewer) redealMarks(seat, random);
  redealGenerals(state, viewer, random);
  redealKept(state, viewer, random);
  state.mode.redeal?.(state.host, viewer, random);
}
