import { Random } from '@peachgarden/engine';
import type { Guess } from '@peachgarden/engine';
import { redealGenerals } from '../modes/generals.js';
import { redealKept } from '../rules/forms.js';
import type { Cards } from '../table/cards.js';
import type { Face, Handle } from '../table/face.js';
import { writable } from '../table/seat.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';
import type { Zone } from '../table/zone.js';

/** An entry in a position's replay: from here on, all that `viewer` could not know is dealt afresh from `seed`. */
export interface Redeal {
  readonly viewer: number;
  readonly seed: number;
  readonly guess: Guess | undefined;
}

const byHandle = (a: Handle, b: Handle): number => a - b;

/**
 * The unseen faces are sorted before they are shuffled, and dealt by seat and zone, so the truth leaves no trace.
 * A card's place in a hand follows from its face, so there they are dealt by handle.
 */
function redealCards(state: State, viewer: Seat, random: Random): void {
  const { cards } = state;
  const { known } = cards;
  const hidden: Zone[] = [];
  for (const seat of state.seats) {
    hidden.push(seat.handZone);
    for (const zone of seat.piles) if (zone.sorted) hidden.push(zone);
  }
  hidden.push(cards.drawPile);

  const unseen: Handle[] = [];
  const copies = new Array<number>(cards.deck.distinct.length).fill(0);
  for (const zone of hidden) {
    for (const card of zone.sorted ? zone.cards.toSorted(byHandle) : zone.cards) {
      if ((known[card] as number) & viewer.bit) continue;
      unseen.push(card);
      (copies[cards.face(card).order] as number)++;
      known[card] = zone.seenBy;
    }
  }
  const pool: Face[] = [];
  for (const face of cards.deck.distinct)
    for (let left = copies[face.order] as number; left > 0; left--) pool.push(face);
  random.shuffle(pool);

  const faces = cards.faces.slice();
  for (let index = 0; index < unseen.length; index++) faces[unseen[index] as Handle] = pool[index] as Face;
  if (cards.picked.length) for (const zone of hidden) pickAfresh(cards, faces, zone, viewer, random);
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

function redealRoles(state: State, viewer: Seat, random: Random, guessed: Guess['roles']): void {
  const hidden = state.seats.filter((seat) => seat.role !== undefined && !seat.roleShown && seat !== viewer);
  const roles = hidden.map((seat) => seat.role).sort();
  const dealt = guessed ? hidden.map((seat) => guessed[seat.index]) : random.shuffle(roles);
  if (guessed && dealt.toSorted().join() !== roles.join()) {
    throw new RangeError(`The guessed roles must give the hidden seats exactly: ${roles.join(', ')}.`);
  }
  hidden.forEach((seat, index) => (writable(seat).role = dealt[index]));
}

function redealMarks(seat: Seat, random: Random): void {
  if (!seat.marks.some(({ mark }) => mark.secret)) return;
  seat.marks = seat.marks.map((marked) =>
    marked.mark.secret ? { ...marked, value: marked.mark.secret(random) } : marked,
  );
}

export function redeal(state: State, { viewer: index, seed, guess }: Redeal): void {
  const viewer = state.seats[index] as Seat;
  const random = new Random(seed);
  state.random = new Random(random.seed());
  state.unwatched = false;
  state.live = guess?.live ?? state.live;
  redealCards(state, viewer, random);
  redealRoles(state, viewer, random, guess?.roles);
  for (const seat of state.seats) if (seat !== viewer) redealMarks(seat, random);
  redealGenerals(state, viewer, random);
  redealKept(state, viewer, random);
  state.mode.redeal?.(state.host, viewer, random);
}
