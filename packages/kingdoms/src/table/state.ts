import { Random, onlyPass } from '@peachgarden/engine';
import type { Deal, Result } from '@peachgarden/engine';
import type { Held } from '../abilities/ability.js';
import type { Cause } from '../abilities/activation.js';
import { gather } from '../abilities/gather.js';
import type { Hook } from '../abilities/hook.js';
import type { Rulebook } from '../abilities/rulebook.js';
import { PendingStep, halt } from '../abilities/step.js';
import type { Flow } from '../abilities/step.js';
import type { Claim } from '../define/abilities.js';
import type { General } from '../define/general.js';
import { Table } from '../define/table.js';
import { Log } from '../log/log.js';
import { Host, resultOf } from '../modes/host.js';
import type { LineUp } from '../modes/line-up.js';
import type { Mode } from '../modes/mode.js';
import type { Layout } from '../modes/prepare.js';
import { CardPrompt } from '../prompts/card-prompt.js';
import { DiscardPrompt } from '../prompts/discard-prompt.js';
import type { Prompt } from '../prompts/prompt.js';
import type { Demand } from '../rules/demand.js';
import type { Done } from '../rules/legality.js';
import { Cards } from './cards.js';
import { NONE } from './face.js';
import { Seat, writable } from './seat.js';
import type { Use } from './use.js';

/**
 * The data of a game in progress. Plugins reach it only through `table`, and a mode through `host`.
 * Whatever lasts past a call of `rest` must be a field that `clone` copies.
 */
export class State {
  readonly table: Table = new Table(this);
  readonly host: Host = new Host(this);
  readonly pending = new PendingStep();
  readonly book: Rulebook;
  readonly mode: Mode;
  readonly seats: readonly Seat[];
  readonly cards: Cards;
  random: Random;
  /** Absent when nobody listens, so that no event is built. */
  log: Log | undefined;
  live: boolean;
  /** Skips even a quiet prompt that can only be passed. Never set in an imagined world, where a search needs those. */
  unwatched: boolean;
  result: Result | undefined = undefined;
  turnSeat: Seat;
  turns = 0;
  /** Whether the set-up is over. */
  begun = false;
  /** An index into `PHASES`. */
  phase = 0;
  /** Phases to skip this turn, a bit each. */
  skipped = 0;
  /** Whether the turn seat is free to act in its play phase. */
  acting = false;
  /** Actions taken in this play phase. */
  actions = 0;
  /** The limits counted toward, and the once-only actions taken, in this play phase. */
  done: Done | undefined = undefined;
  /** The actions tried since anything last changed. */
  futile: Done | undefined = undefined;
  /** Seats that are owed an extra turn, next first: those that were granted one in this turn, and then the rest. */
  grantedTurns: readonly number[] = NONE;
  extraTurns: readonly number[] = NONE;
  /** Whose regular turn came last. */
  regularSeat = 0;
  /** By seat, who is waiting to take its place when it dies. */
  lineUps: readonly (LineUp | undefined)[] = NONE;
  /** The bits of every seat's abilities together, as in `Ability`. */
  anyone = 0;
  windows = 0;
  queries = 0;
  /** What the skills of living seats let the others do. */
  forOthers: readonly Held[] = NONE;
  /** How many seats are alive. */
  living: number;
  /** Whether any seat may have a mark that expires. */
  fleeting = false;
  /** Whether any seat may have a mark that lasts a round. */
  rounds = false;
  /** Whether any seat has lived on at 0 HP or less. */
  survived = false;
  /** Rises with every move, change of HP and change of a mark. */
  changes = 0;
  /** How often each card and ability was used, by its counter. */
  readonly counts: number[];
  rests = 0;
  /** The position sets this to have a checkpoint taken at that rest. */
  checkpointAt = -1;
  checkpoint: State | undefined = undefined;

  // Empty at every rest, and so not copied.
  cause: Cause | undefined = undefined;
  nesting = 0;
  /** During the set-up: the players that each seat may still turn out to be, and those that it is offered by right. */
  offers: readonly (readonly General[])[] = NONE;
  alwaysOffered: readonly General[] | undefined = undefined;
  /** During a draft: the generals that lie face up. */
  laidOut: readonly General[] = NONE;
  /** The innermost card being used. */
  use: Use | undefined = undefined;
  useDepth = 0;
  /** Cards that lie face down, until it is settled what they are. */
  claim: (Claim & { readonly user: Seat }) | undefined = undefined;
  /** The chance to respond that is going round the table. */
  occasion: Demand | undefined = undefined;
  #cardPrompt: CardPrompt | undefined = undefined;
  #discardPrompt: DiscardPrompt | undefined = undefined;
  #order: readonly Seat[] = NONE;

  /** `from` is for `clone`. */
  constructor(
    readonly layout: Layout,
    { seed, first, listener, live = false, unwatched = false }: Deal,
    from?: State,
  ) {
    const seats: Seat[] = [];
    for (const name of layout.names) seats.push(new Seat(seats.length, name));
    this.book = layout.book;
    this.mode = layout.mode;
    this.seats = seats;
    this.cards = new Cards(layout.deck, from?.cards);
    this.random = from === undefined ? new Random(seed) : from.random.clone();
    this.log = listener && new Log(this, listener);
    this.live = live;
    this.unwatched = unwatched;
    this.turnSeat = seats[first] as Seat;
    this.living = seats.length;
    this.counts = (from?.counts ?? layout.zeros).slice();
  }

  get cardPrompt(): CardPrompt {
    return (this.#cardPrompt ??= new CardPrompt(this));
  }

  get discardPrompt(): DiscardPrompt {
    return (this.#discardPrompt ??= new DiscardPrompt(this, this.turnSeat));
  }

  /** Marks a moment at which no rule holds anything in a local, so that the game could start again from the data. */
  rest(): void {
    this.pending.steps = 0;
    this.cards.picked = NONE;
    if (this.rests + 1 === this.checkpointAt) this.checkpoint = this.clone();
    this.rests++;
  }

  /** Ends the game and stops all resolution. */
  finish(winners: readonly number[]): Flow<never> {
    this.result = resultOf(this.host, winners);
    for (const seat of this.seats) writable(seat).roleShown = true;
    return halt();
  }

  /** Opens a prompt, and says whether to wait for it. If not, it counts as passed. */
  asks(prompt: Prompt): boolean {
    prompt.open();
    return this.live || (this.unwatched === false && prompt.quiet) || !onlyPass(prompt.actions);
  }

  /** Whether a window about a seat could have any effect. */
  hears(window: Hook, subject: Seat): boolean {
    return ((subject.windows | this.anyone) & window.bit) !== 0;
  }

  /** The living seats in order, from the seat whose turn it is. */
  actionOrder(): readonly Seat[] {
    const { seats, turnSeat } = this;
    if (this.#order[0] === turnSeat && this.#order.length === this.living) return this.#order;
    const order: Seat[] = [];
    for (let step = 0; step < seats.length; step++) {
      const seat = seats[(turnSeat.index + step) % seats.length] as Seat;
      if (seat.alive === true) order.push(seat);
    }
    return (this.#order = order);
  }

  count(counter: number): void {
    this.counts[counter] = (this.counts[counter] ?? 0) + 1;
  }

  /** Lets a seat die, or come back with another general. */
  setAlive(seat: Seat, alive: boolean): void {
    writable(seat).alive = alive;
    if (alive) seat.spentSkills = NONE;
    if (alive) seat.changed = undefined;
    this.#order = NONE;
    this.refresh(seat);
    this.living = 0;
    for (const other of this.seats) if (other.alive) other.place = this.living++;
  }

  /** Works out a seat's abilities again, after its skills, marks or equipment changed. */
  refresh(seat: Seat): void {
    gather(this, seat);
  }

  /** A copy of the data, taken at a rest. */
  clone(): State {
    const { layout, seats, live, unwatched } = this;
    const copy = new State(layout, { seed: 0, first: this.turnSeat.index, listener: undefined, live, unwatched }, this);
    const { cards } = copy;
    for (let index = 0; index < seats.length; index++) (copy.seats[index] as Seat).copy(seats[index] as Seat, cards);
    copy.turns = this.turns;
    copy.anyone = this.anyone;
    copy.windows = this.windows;
    copy.queries = this.queries;
    copy.living = this.living;
    copy.fleeting = this.fleeting;
    copy.rounds = this.rounds;
    copy.survived = this.survived;
    copy.changes = this.changes;
    copy.rests = this.rests;
    copy.begun = this.begun;
    copy.phase = this.phase;
    copy.skipped = this.skipped;
    copy.acting = this.acting;
    copy.actions = this.actions;
    copy.done = this.done;
    copy.futile = this.futile;
    copy.extraTurns = this.extraTurns;
    copy.grantedTurns = this.grantedTurns;
    copy.forOthers = this.forOthers;
    copy.regularSeat = this.regularSeat;
    copy.lineUps = this.lineUps;
    return copy;
  }
}
