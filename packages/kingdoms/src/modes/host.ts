import type { Listener, Message, Param, Random, Result, SeatParam } from '@peachgarden/engine';
import type { Flow, Step } from '../abilities/step.js';
import type { General } from '../define/general.js';
import type { Table } from '../define/table.js';
import { seatParam } from '../log/params.js';
import { OptionPrompt } from '../prompts/option-prompt.js';
import { OPTION } from '../prompts/picks.js';
import { writable } from '../table/seat.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';
import { chooseLineUps } from './choose-line-ups.js';
import { draftGenerals } from './draft.js';
import type { Draft } from './draft.js';
import { askGeneral, chooseGenerals, nameOf, offerGenerals, showGeneral, tellOffers } from './generals.js';
import type { GeneralRequest } from './generals.js';
import { changeLineUp } from './line-up.js';
import { seatGeneral } from './seating.js';

/** A choice that a mode puts to one seat. Nobody else is told of it. */
export interface ModeQuestion<Option extends string> {
  /** A stable name for the kind of choice. Records hold it. */
  readonly id: string;
  /** What is asked. Give a function if it names a secret, which an imagined world deals afresh. */
  readonly message: Message | (() => Message);
  /** A label for each option. */
  readonly options: Readonly<Partial<Record<Option, Param>>>;
}

function* ask<Option extends string>(seat: Seat, { id, message, options }: ModeQuestion<Option>): Flow<Option> {
  const optionOf = (action: string): Option => action.slice(OPTION.length) as Option;
  const prompt = new OptionPrompt(seat, {
    id,
    list: () => Object.keys(options).map((option) => OPTION + option),
    question: () => ({ message: typeof message === 'function' ? message() : message }),
    show: (action) => ({ action, kind: 'option', label: options[optionOf(action)] as Param }),
  });
  prompt.open();
  if (prompt.actions.length === 0) throw new Error(`The question "${id}" needs at least one option.`);
  yield prompt;
  return optionOf(prompt.answer);
}

/** How a game ends with these winners. */
export function resultOf(host: Host, winners: readonly number[]): Result {
  const points = host.state.mode.points?.(host, winners);
  return points ? { winners, points } : { winners };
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
    return this.state.log?.listener;
  }

  /** The generals that may be offered, in order of id. */
  get pool(): readonly General[] {
    return this.state.layout.pool;
  }

  /** During the set-up, by seat: the secret offers. A mode that sets them itself deals them afresh in `Mode.redeal`. */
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

  /** A general's name as a parameter of a message. */
  nameOf(general: General): Param {
    return nameOf(general);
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

  /** Lets some seats see one another's hands for the rest of the game, and the generals that they are offered. */
  shareHands(seats: readonly Seat[]): void {
    const allies = seats.reduce((mask, seat) => mask | seat.bit, 0);
    for (const { handZone } of seats) {
      handZone.seenBy |= allies;
      for (const card of handZone.cards) (this.state.cards.known[card] as number) |= allies;
    }
  }

  /** Secretly offers each seat `count` more generals of the pool, none twice, besides any that are `always` offered. */
  offerGenerals(seats: readonly Seat[], count: number, always: readonly General[] = []): void {
    offerGenerals(this.state, seats, count, always);
  }

  /** Tells a seat what it is offered, with each general's HP and skills, for a choice that comes before its pick. */
  tellOffers(seat: Seat): void {
    tellOffers(this.state, seat);
  }

  /** Has some seats pick among their offers in secret, and shows the picks together. An option may settle a seat's. */
  chooseGenerals(seats: readonly Seat[], question?: (seat: Seat) => Message): Step {
    return chooseGenerals(this.state, seats, question);
  }

  /** Has a seat pick among its `offers` in secret, and shows nothing. The pick moves to the front of them. */
  askGeneral(seat: Seat, request: GeneralRequest): Step {
    return askGeneral(this.state, seat, request);
  }

  /** Gives a seat a general's skills and full HP. Lord skills need the role `lord` first. */
  seatGeneral(seat: Seat, general: General, maxHp?: number): void {
    seatGeneral(this.state, seat, general, maxHp);
  }

  /** As `seatGeneral`, and tells the table, and calls the seat by the general's name. */
  showGeneral(seat: Seat, general: General): void {
    showGeneral(this.state, seat, general);
  }

  /** Lays out generals of the pool, which the seats take one at a time. They hold them for `chooseLineUps`. */
  draft(draft: Draft): Step {
    return draftGenerals(this.state, draft);
  }

  /**
   * Has some seats each put `count` of their drafted generals in a secret order, and shows the first ones together. The
   * others take the seat one after another as it dies. A general that an option has settled comes first.
   */
  chooseLineUps(seats: readonly Seat[], count: number): Step {
    return chooseLineUps(this.state, seats, count);
  }

  /** Sets the generals that follow a seat's present one as it dies. Everyone knows them, but not their order. */
  lineUp(seat: Seat, waiting: readonly General[]): void {
    const entered = seat.player ? [seat.player as General] : [];
    changeLineUp(this.state, seat, { waiting: [...waiting], faceUp: [...waiting], faceDown: [], entered });
  }

  /** Asks a seat to choose one option. */
  ask<Option extends string>(seat: Seat, question: ModeQuestion<Option>): Step<Option> {
    return ask(seat, question);
  }
}
