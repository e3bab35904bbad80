import { blame } from '../errors.js';
import type { Deal } from '../plugins/game.js';
import type { PluginText } from '../plugins/plugin.js';
import { onlyPass } from '../position/actions.js';
import type { Listener } from '../position/events.js';
import type { Result } from '../position/position.js';
import type { TableView } from '../position/table-view.js';
import type { Tally } from '../position/tally.js';
import { Random } from '../random/random.js';
import type { Localized, Param } from '../text/message.js';
import type { Held, Hook, Modifier, Owned } from './ability.js';
import { Cards } from './cards.js';
import type { Deck } from './cards.js';
import { NONE } from './face.js';
import type { Prompt } from './prompts/prompt.js';
import { Seat, writable } from './seat.js';
import { Handoff, halt } from './step.js';
import type { Flow } from './step.js';

/** Effects nested deeper than this are taken for two plugins that set each other off for ever. */
export const MAX_NESTING = 200;

/** The card or ability whose effect is running. */
export interface Cause {
  readonly user: Seat;
  /** The plugin to name if the effect throws. */
  readonly plugin: string;
  readonly name: Param;
  readonly text: Localized<PluginText> | undefined;
}

/**
 * The data of a card game: seats, cards, chance and who listens to what. A game's rules extend it.
 * Whatever lasts past a call of `rest` must be a field that `copyInto` copies.
 */
export abstract class CardTable {
  readonly seats: readonly Seat[];
  readonly cards: Cards;
  readonly handoff = new Handoff();
  random: Random;
  turnSeat: Seat;
  turns = 0;
  result: Result | undefined = undefined;
  listener: Listener | undefined;
  live: boolean;
  /** Skips even a quiet prompt that can only be passed. Never set in an imagined world, where a search needs those. */
  unwatched: boolean;
  cause: Cause | undefined = undefined;
  nesting = 0;
  /** The windows in which some ability acts whichever seat they are about. */
  anyone = 0;
  /** The windows in which any seat has a trigger, and the queries that any seat modifies. */
  windows = 0;
  queries = 0;
  /** How many seats are alive. */
  living: number;
  /** Whether any seat may have a mark that expires. */
  fleeting = false;
  /** Rises with every move, change of HP and change of a mark. */
  changes = 0;
  /** How often each card and ability was used, by its counter. */
  counts: number[];
  rests = 0;
  /** The position sets this to have a checkpoint taken at that rest. */
  checkpointAt = -1;
  checkpoint: CardTable | undefined = undefined;
  #order: readonly Seat[] = NONE;

  constructor(
    deck: Deck,
    names: readonly Param[],
    counts: readonly number[],
    { seed, first, listener, live, unwatched }: Deal,
  ) {
    const seats: Seat[] = [];
    for (let index = 0; index < names.length; index++) seats.push(new Seat(index, names[index] as Param));
    this.seats = seats;
    this.living = seats.length;
    this.cards = new Cards(deck);
    this.random = new Random(seed);
    this.turnSeat = seats[first] as Seat;
    this.listener = listener;
    this.live = live ?? false;
    this.unwatched = unwatched ?? false;
    this.counts = counts.slice();
  }

  /** The rules, from the set-up, or from the rest at which this table was cloned. They end the game with `finish`. */
  abstract run(): Flow<never>;
  /** A copy of the data, taken at a rest. */
  abstract clone(): CardTable;
  /** The parts of a view that only the rules know. */
  abstract describe(): Pick<TableView, 'turn' | 'resolving' | 'window'>;
  abstract distance(from: Seat, to: Seat): number;
  abstract range(seat: Seat): number;
  /** Deals afresh any secrets that the rules keep besides cards, roles and marks. */
  abstract redeal(viewer: Seat, random: Random): void;
  abstract evaluate(seat: Seat): number;
  /** The seats that win if this one gives up. */
  abstract forfeit(seat: Seat): readonly number[];
  abstract tally(into: Tally): void;

  /** Marks a moment at which no rule holds anything in a local, so that `run` could start again from the data. */
  rest(): void {
    this.handoff.steps = 0;
    this.cards.picked = NONE;
    if (this.rests + 1 === this.checkpointAt) this.checkpoint = this.clone();
    this.rests++;
  }

  /** Ends the game and stops all resolution. */
  finish(winners: readonly number[]): Flow<never> {
    this.result = { winners };
    for (const seat of this.seats) writable(seat).roleShown = true;
    return halt();
  }

  /** Opens a prompt, and says whether to wait for it. If not, it counts as passed. */
  asks(prompt: Prompt): boolean {
    prompt.open();
    return this.live || !onlyPass(prompt.actions) || (!this.unwatched && prompt.quiet);
  }

  /** Whether a window about a seat could have any effect. */
  hears(window: Hook<never>, subject: Seat): boolean {
    return ((subject.windows | this.anyone) & window.bit) !== 0;
  }

  /** The living seats in order, from the seat whose turn it is. */
  actionOrder(): readonly Seat[] {
    const { seats, turnSeat } = this;
    if (this.#order[0] === turnSeat && this.#order.length === this.living) return this.#order;
    const order: Seat[] = [];
    for (let step = 0; step < seats.length; step++) {
      const seat = seats[(turnSeat.index + step) % seats.length] as Seat;
      if (seat.alive) order.push(seat);
    }
    return (this.#order = order);
  }

  /** Passes a value through the modifiers of the seat that `question` names. Test `owner.queries` first. */
  query<Value, Question extends Owned>(query: Hook<Question>, value: Value, question: Question): Value {
    const { owner } = question;
    for (const held of owner.abilities) {
      if (!(held.ability.queries & query.bit) || !owner.enjoys(held)) continue;
      const modifier = held.ability.modifiers[query.index] as Modifier<unknown, Owned>;
      try {
        value = modifier(value, question) as Value;
      } catch (error) {
        throw blame(held.ability.plugin, error);
      }
    }
    return value;
  }

  /** Starts an effect. Returns the cause to give back to `leave`. */
  enter(cause: Cause): Cause | undefined {
    const outer = this.cause;
    this.cause = cause;
    if (++this.nesting > MAX_NESTING)
      throw new Error(`Effects are nested more than ${MAX_NESTING} deep: an endless loop?`);
    return outer;
  }

  leave(outer: Cause | undefined): void {
    this.handoff.check();
    this.nesting--;
    this.cause = outer;
  }

  count(counter: number): void {
    this.counts[counter] = (this.counts[counter] ?? 0) + 1;
  }

  /** Works out a seat's abilities again, after its skills, marks or equipment changed, or it died. */
  refresh(seat: Seat): void {
    const abilities: Held[] = [];
    if (seat.alive) {
      for (const { ability } of seat.marks) abilities.push({ ability, card: undefined, face: undefined });
      for (const skill of seat.skills) abilities.push(skill);
      for (const card of seat.equipmentZone.cards) {
        const face = this.cards.guise(card);
        if (face.type.ability !== undefined) abilities.push({ ability: face.type.ability, card, face });
      }
    }
    seat.abilities = abilities.length ? abilities : NONE;
    seat.windows = seat.queries = seat.anyone = 0;
    seat.ways = false;
    seat.makes = NONE;
    for (const { ability } of abilities) {
      seat.windows |= ability.windows;
      seat.anyone |= ability.anyone;
      seat.queries |= ability.queries;
      seat.ways ||= ability.ways;
      if (ability.makes.length) seat.makes = seat.makes.length ? [...seat.makes, ...ability.makes] : ability.makes;
    }
    this.anyone = this.windows = this.queries = this.living = 0;
    for (const other of this.seats) {
      this.anyone |= other.anyone;
      this.windows |= other.windows;
      this.queries |= other.queries;
      if (other.alive) other.place = this.living++;
    }
  }

  /** Copies the data into a table that was just constructed. */
  protected copyInto(copy: CardTable): void {
    const { cards } = copy;
    cards.faces = this.cards.faces;
    cards.known = this.cards.known.slice();
    cards.guises = this.cards.guises;
    cards.fill(cards.drawPile, this.cards.drawPile.cards.slice());
    cards.fill(cards.discards, this.cards.discards.cards.slice());
    cards.fill(cards.processing, this.cards.processing.cards.slice());
    for (const seat of this.seats) copySeat(seat, copy.seats[seat.index] as Seat, cards);
    copy.random = this.random.clone();
    copy.turnSeat = copy.seats[this.turnSeat.index] as Seat;
    copy.turns = this.turns;
    copy.live = this.live;
    copy.unwatched = this.unwatched;
    copy.anyone = this.anyone;
    copy.windows = this.windows;
    copy.queries = this.queries;
    copy.living = this.living;
    copy.fleeting = this.fleeting;
    copy.changes = this.changes;
    copy.counts = this.counts.slice();
    copy.rests = this.rests;
  }
}

function copySeat(seat: Seat, blank: Seat, cards: Cards): void {
  const copy = writable(blank);
  copy.name = seat.name;
  copy.player = seat.player;
  copy.role = seat.role;
  copy.roleShown = seat.roleShown;
  copy.hp = seat.hp;
  copy.maxHp = seat.maxHp;
  copy.alive = seat.alive;
  copy.skills = seat.skills;
  copy.marks = seat.marks;
  copy.abilities = seat.abilities;
  copy.windows = seat.windows;
  copy.anyone = seat.anyone;
  copy.queries = seat.queries;
  copy.ways = seat.ways;
  copy.makes = seat.makes;
  copy.place = seat.place;
  cards.fill(copy.handZone, seat.handZone.cards.slice());
  cards.fill(copy.equipmentZone, seat.equipmentZone.cards.slice());
  cards.fill(copy.judgementZone, seat.judgementZone.cards.slice());
  for (const { pile, cards: held } of seat.piles) if (pile) cards.fill(blank.pileZone(pile), held.slice());
}
