import { DONE } from '../../position/actions.js';
import type { Action } from '../../position/actions.js';
import { eventFor } from '../../position/events.js';
import { imagine } from '../../position/position.js';
import type { Position } from '../../position/position.js';
import type { Random } from '../../random/random.js';
import type { Message } from '../../text/message.js';
import { fields, hiddenFields } from './fields.js';
import { Violation } from './finding.js';
import { Watched, difference, seatsOf } from './observe.js';

/** Enough worlds that chance will not pass for a secret. */
const WORLDS = 16;
const MAX_DRAFT = 20_000;

/** One whole choice, made in a copy. */
export interface Chosen {
  readonly before: Position;
  readonly picks: readonly Action[];
  readonly after: Watched;
}

/** The event that is in question: the one at index `at`, as `seat` was told it. */
interface Question {
  readonly seat: number;
  readonly seats: number;
  readonly at: number;
  /** The two worlds differ in which event it is, and not just in its values. */
  readonly byKey: boolean;
}

/** The events as a seat saw them. */
export function told({ events }: Watched, seat: number): Message[] {
  return events.map((event) => eventFor(event, seat));
}

/** A pick in place of one that is not on offer must not cut the choice short: how many are picked may be public. */
function standIn(actions: readonly Action[], replacing: boolean, random: Random): Action {
  const going = replacing ? actions.filter((action) => action !== DONE) : actions;
  return random.pick(going.length ? going : actions);
}

/** Makes or finishes a choice in a copy: with the wanted picks where they are on offer, and otherwise at random. */
export function choose(before: Position, wanted: readonly Action[], random: Random): Chosen {
  const after = Watched.of(before.fork());
  const picks: Action[] = [];
  do {
    const actions = after.position.actions();
    if (!actions.length || picks.length > MAX_DRAFT) throw new Violation('draft', 'stuck', { seat: before.toMove });
    const pick =
      actions.find((action) => action === wanted[picks.length]) ??
      standIn(actions, picks.length < wanted.length, random);
    picks.push(pick);
    after.apply(pick);
  } while (after.position.drafted);
  return { before, picks, after };
}

/** Whether the event is the same in every world that `holder` imagines, and so follows from what that seat knows. */
function settledBy(
  holder: number,
  { before, picks, after }: Chosen,
  { seat, at, byKey }: Question,
  random: Random,
): boolean {
  const event = (watched: Watched): unknown => (byKey ? told(watched, seat)[at]?.key : told(watched, seat)[at]);
  for (let count = 0; count < WORLDS; count++) {
    const again = choose(imagine(before, holder, random), picks, random);
    if (difference(event(after), event(again.after))) return false;
  }
  return true;
}

/** A value of the event, and whether the seat's own view lacks it in the field where it was found. */
interface Echo {
  readonly value: unknown;
  readonly news: boolean;
}

/** Each way in which a value of the event equals something that is hidden from the seat afterwards. */
function echoes({ after }: Chosen, { seat, seats, at }: Question): Map<string, Echo> {
  const found = new Map<string, Echo>();
  const own = fields(after.position.view(seat));
  const said = [...fields(told(after, seat)[at])];
  for (const viewer of ['all' as const, ...seatsOf(seats)]) {
    for (const [hidden, values] of hiddenFields(after.position, seat, viewer)) {
      for (const [path, [value]] of said) {
        // The open view holds nearly every value somewhere, so there the place must match too.
        values.forEach((held, index) => {
          if (held !== value) return;
          const news = !own.get(hidden)?.includes(value);
          found.set(`${path} ${viewer} ${hidden} ${viewer === 'all' ? index : ''}`, { value, news });
        });
      }
    }
  }
  return found;
}

/** Whether, in world after world, a value that varies in the event is found among the secrets: a drawn card, say. */
function namesSecret([truth, twin]: readonly [Chosen, Chosen], question: Question, random: Random): boolean {
  const [one, other] = [echoes(truth, question), echoes(twin, question)];
  let suspects = [...one.keys()].filter((echo) => other.has(echo) && other.get(echo)?.value !== one.get(echo)?.value);
  const worlds = [one, other];
  for (let count = 0; count < WORLDS && suspects.length; count++) {
    const next = echoes(choose(imagine(truth.before, question.seat, random), truth.picks, random), question);
    suspects = suspects.filter((echo) => next.has(echo));
    worlds.push(next);
  }
  // A seat's own card, picked at random and shown, is no secret from that seat.
  return suspects.some((echo) => worlds.some((world) => world.get(echo)?.news));
}

/** Whether an event that differs between the truth and its twin does so because of a secret, and not a roll of dice. */
export function tellsSecret(pair: readonly [Chosen, Chosen], question: Question, random: Random): boolean {
  const others = seatsOf(question.seats).filter((holder) => holder !== question.seat);
  return (
    others.some((holder) => pair.every((chosen) => settledBy(holder, chosen, question, random))) ||
    namesSecret(pair, question, random)
  );
}
