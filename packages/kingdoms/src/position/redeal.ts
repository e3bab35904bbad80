import { Random } from '@peachgarden/engine';
import type { Guess } from '@peachgarden/engine';
import { redealGenerals } from '../modes/generals.js';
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

/** The unseen faces are sorted before they are shuffled, and dealt by seat, zone and position, so the truth leaves no trace. */
function redealCards(table: State, viewer: Seat, random: Random): void {
  const { cards } = table;
  const { known } = cards;
  const hidden: Zone[] = [];
  for (const seat of table.seats) {
    hidden.push(seat.handZone);
    for (const zone of seat.piles) if (zone.sorted) hidden.push(zone);
  }
  hidden.push(cards.drawPile);

  const unseen: Handle[] = [];
  const copies = new Array<number>(cards.deck.distinct.length).fill(0);
  for (const zone of hidden) {
    for (const card of zone.cards) {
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
  cards.reface(faces, hidden);
}

function redealRoles(table: State, viewer: Seat, random: Random, guessed: Guess['roles']): void {
  const hidden = table.seats.filter((seat) => seat.role !== undefined && !seat.roleShown && seat !== viewer);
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

export function redeal(table: State, { viewer: index, seed, guess }: Redeal): void {
  const viewer = table.seats[index] as Seat;
  const random = new Random(seed);
  table.random = new Random(random.seed());
  table.unwatched = false;
  table.live = guess?.live ?? table.live;
  redealCards(table, viewer, random);
  redealRoles(table, viewer, random, guess?.roles);
  for (const seat of table.seats) if (seat !== viewer) redealMarks(seat, random);
  redealGenerals(table, viewer, random);
  table.mode.redeal?.(table.host, viewer, random);
}
