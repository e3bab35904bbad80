import type { Decision } from '../plugins/opponent.js';
import type { Action } from '../position/actions.js';
import { eventFor } from '../position/events.js';
import type { GameEvent, SeenEvent } from '../position/events.js';
import { imagine } from '../position/position.js';
import type { Guess, Position } from '../position/position.js';
import type { View } from '../position/view.js';
import type { Random } from '../random/random.js';

const HEADLESS: Guess = { live: false };

/** One seat's window on a position, reused for each of its picks. The private fields are what keeps it from peeking. */
export class SeatDecision implements Decision {
  readonly #position: Position;
  readonly #events: readonly GameEvent[] | undefined;
  readonly #seat: number;

  constructor(
    position: Position,
    events: readonly GameEvent[] | undefined,
    seat: number,
    readonly random: Random,
    public timeLimit: number | undefined,
  ) {
    this.#position = position;
    this.#events = events;
    this.#seat = seat;
  }

  get seat(): number {
    return this.#seat;
  }

  get actions(): readonly Action[] {
    return this.#open().actions();
  }

  view(): View {
    return this.#open().view(this.#seat);
  }

  events(from = 0): SeenEvent[] {
    if (!this.#events) throw new Error('An opponent that sets ignoresEvents cannot read events.');
    return this.#events.slice(from).map((event) => eventFor(event, this.#seat));
  }

  imagine(random: Random = this.random, guess?: Guess): Position {
    // A spread would take a tenth as long as the whole world does.
    return imagine(this.#open(), this.#seat, random, guess ? Object.assign({}, guess, HEADLESS) : HEADLESS);
  }

  /** Out of turn, the position would show another seat's picks, and that it is being asked. */
  #open(): Position {
    if (this.#position.toMove !== this.#seat) throw new Error('This decision has been made already.');
    return this.#position;
  }
}

/** What the seat to move would be shown in a position: for testing an opponent, or asking it for advice. */
export function decisionAt(position: Position, random: Random, events: readonly GameEvent[] = []): Decision {
  return new SeatDecision(position, events, position.toMove, random, undefined);
}
