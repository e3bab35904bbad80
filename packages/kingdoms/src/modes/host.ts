import type { AskWindow, Listener, Message, Param, Random, SeatParam } from '@peachgarden/engine';
import type { Flow, Step } from '../abilities/step.js';
import type { General } from '../define/general.js';
import type { Table } from '../define/table.js';
import { seatParam } from '../log/events.js';
import { OptionPrompt } from '../prompts/option-prompt.js';
import { writable } from '../table/seat.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';

const PICK = 'player:';

/** How to ask a seat for its general. These are functions, because the offers can be dealt afresh while it thinks. */
export interface GeneralRequest {
  question(): Message;
  /** What to say about one of the offers. */
  describe(general: General): Param;
}

function* askGeneral(state: State, seat: Seat, request: GeneralRequest, window: AskWindow): Flow {
  const offers = (): readonly General[] => state.offers[seat.index] ?? [];
  const offered = (action: string): General => offers().find(({ id }) => PICK + id === action) as General;
  const prompt = new OptionPrompt(seat, {
    id: 'player',
    list: () => offers().map(({ id }) => PICK + id),
    question: () => ({ message: request.question() }),
    show(action) {
      const general = offered(action);
      const { id } = general;
      return { action, kind: 'player', id, label: { key: `player.${id}.name` }, detail: request.describe(general) };
    },
  });
  prompt.window = window;
  prompt.open();
  if (prompt.actions.length === 0) throw new Error(`Seat ${seat.index} has been offered no general.`);
  yield prompt;
  const picked = offered(prompt.answer);
  state.offers = state.offers.with(seat.index, [picked, ...offers().filter((general) => general !== picked)]);
}

/** What a game can do at the table that its cards and skills cannot: deal roles and generals, and tell its own events. */
export class Host {
  /** @internal */
  constructor(
    /** @internal */
    readonly state: State,
  ) {}

  /** The table, as cards and skills see it. */
  get table(): Table {
    return this.state.table;
  }

  /** The game's own seeded chance. */
  get random(): Random {
    return this.state.random;
  }

  /** Where events go. It is absent when nobody listens, so `host.tell?.(event)` then builds nothing. */
  get tell(): Listener | undefined {
    return this.state.listener;
  }

  /** During the set-up, by seat: the generals on offer. They are secret, so `Mode.redeal` must deal them afresh. */
  get offers(): readonly (readonly General[])[] {
    return this.state.offers;
  }

  set offers(offers: readonly (readonly General[])[]) {
    this.state.offers = offers;
  }

  /** A seat as a parameter of a message. */
  mention(seat: Seat): SeatParam {
    return seatParam(seat);
  }

  /** Changes what a seat is called. */
  rename(seat: Seat, name: Param): void {
    seat.name = name;
  }

  /** During the set-up: gives a seat the first turn. */
  startWith(seat: Seat): void {
    this.state.turnSeat = seat;
  }

  /** Gives a seat its role. One that is not `shown` is known only to that seat until it dies. */
  assignRole(seat: Seat, role: string | undefined, shown: boolean): void {
    writable(seat).role = role;
    writable(seat).roleShown = shown;
  }

  /** Shows who a seat plays as, and gives it that general's skills and full HP. Lord skills need the role `lord` first. */
  seatGeneral(seat: Seat, general: General, maxHp: number): void {
    writable(seat).player = general;
    writable(seat).hp = writable(seat).maxHp = maxHp;
    if (!general.skills) return;
    seat.skills = this.state.book.skills(general, seat.role === 'lord');
    this.state.refresh(seat);
  }

  /** Has seats pick among their `offers` in secret. A pick moves to the front of them, so a re-deal hides it too. */
  *askGenerals(seats: readonly Seat[], request: (seat: Seat) => GeneralRequest): Step {
    const window = { seats: seats.map(({ index }) => index), response: false };
    for (const seat of seats) yield* askGeneral(this.state, seat, request(seat), window);
  }
}
