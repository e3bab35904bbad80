import { NOBODY, blame, illegalAction } from '@peachgarden/engine';
import type {
  Action,
  AskWindow,
  ChoiceTraits,
  FeatureSink,
  Guess,
  Listener,
  Position,
  Random,
  Result,
  TableView,
  Tally,
  Viewer,
} from '@peachgarden/engine';
import type { Flow } from '../abilities/step.js';
import { Log } from '../log/log.js';
import { resultOf } from '../modes/host.js';
import type { Prompt } from '../prompts/prompt.js';
import { playGame } from '../rules/turn.js';
import { NONE } from '../table/face.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';
import { audit } from './audit.js';
import { evaluate } from './evaluate.js';
import { listFeatures } from './features.js';
import { redeal } from './redeal.js';
import type { Redeal } from './redeal.js';
import { tally } from './tally.js';
import { tableView } from './view.js';

/** Makes the table that a replay starts from: the deal, or a copy of a checkpoint. */
export interface Origin {
  clone(): State;
}

/** A checkpoint as one seat imagines it. Most worlds are never forked, so none keeps a copy of its own start. */
class Redealt implements Origin {
  constructor(
    private readonly checkpoint: Origin,
    private readonly entry: Redeal,
  ) {}

  clone(): State {
    const state = this.checkpoint.clone();
    redeal(state, this.entry);
    return state;
  }
}

type Entry = Action | Redeal;

/**
 * A card table as a `Position`. A running generator cannot be copied, so a fork is a checkpoint plus a replay of the
 * picks made since. The first fork after a rest takes its checkpoint, so a position that is never forked never pays for one.
 */
export class TablePosition implements Position {
  readonly #state: State;
  readonly #rules: Flow<never>;
  #prompt: Prompt | undefined = undefined;
  // Prompts have many shapes, so what a match reads at every pick is copied from them once.
  #toMove = NOBODY;
  #actions: readonly Action[] | undefined = undefined;
  #origin: Origin;
  /** The rest at which `#origin` was taken; 0 if it is no checkpoint, and has work to do for each copy. */
  #originRest: number;
  #log: Entry[] = [];
  #drafted = 0;

  /** `table` must be what `origin.clone()` gives, apart from its listener. */
  constructor(state: State, origin: Origin, originRest = 0) {
    this.#state = state;
    this.#origin = origin;
    this.#originRest = originRest;
    this.#rules = playGame(state);
    try {
      this.#resume();
    } catch (error) {
      throw this.#blamed(error);
    }
  }

  /** @internal For the search that proves a puzzle, which must see chance being used. */
  get state(): State {
    return this.#state;
  }

  get toMove(): number {
    return this.#toMove;
  }

  get turns(): number {
    return this.#state.turns;
  }

  get quiet(): boolean {
    return this.#prompt === undefined || (this.#drafted === 0 && this.#prompt.quiet);
  }

  get result(): Result | undefined {
    return this.#state.result;
  }

  get prompt(): string | undefined {
    return this.#prompt?.id;
  }

  get window(): AskWindow | undefined {
    return this.#prompt?.window;
  }

  get traits(): ChoiceTraits | undefined {
    return this.#prompt?.traits;
  }

  get drafted(): number {
    return this.#drafted;
  }

  actions(): readonly Action[] {
    try {
      return (this.#actions ??= this.#prompt === undefined ? NONE : this.#prompt.actions);
    } catch (error) {
      throw this.#blamed(error);
    }
  }

  searchActions(): readonly Action[] {
    return this.#prompt ? this.#prompt.distinct() : NONE;
  }

  apply(action: Action): void {
    const legal = this.actions();
    let index = 0;
    while (index < legal.length && legal[index] !== action) index++;
    if (index === legal.length) throw illegalAction(action, legal);
    try {
      this.#take(legal[index] as Action);
    } catch (error) {
      throw this.#blamed(error);
    }
  }

  back(): void {
    if (this.#drafted === 0) return;
    const kept = this.#dropDraft().slice(0, -1);
    this.#reopen();
    for (const action of kept) this.#take(action);
  }

  listen(listener: Listener): void {
    this.#state.log = new Log(this.#state, listener);
  }

  fork(): TablePosition {
    if (this.#prompt?.quiet) this.#takeCheckpoint();
    const state = this.#origin.clone();
    const rest = this.#state.rests;
    state.cards.forked = true;
    if (rest > this.#originRest) state.checkpointAt = rest;
    const copy = new TablePosition(state, this.#origin, this.#originRest);
    copy.#adoptCheckpoint();
    for (const entry of this.#log) {
      if (typeof entry === 'string') copy.#take(entry);
      else copy.#redeal(entry);
      copy.#adoptCheckpoint();
    }
    if (copy.#origin !== this.#origin) {
      this.#origin = copy.#origin;
      this.#originRest = copy.#originRest;
      this.#log = copy.#log.slice();
    }
    copy.#actions = this.#actions;
    return copy;
  }

  imagine(seat: number, random: Random, guess?: Guess): TablePosition {
    const entry = {
      viewer: seat,
      seed: random.seed(),
      roles: guess?.roles?.slice(),
      live: guess?.live,
      hands: guess?.hands,
      honest: guess?.honest,
    };
    const draft = this.#draft();
    let world: TablePosition;
    if (this.#prompt?.quiet) {
      // No rule has begun, so the data can be dealt afresh before any runs.
      this.#takeCheckpoint();
      const origin = new Redealt(this.#origin, entry);
      world = new TablePosition(origin.clone(), origin);
    } else {
      world = this.fork();
      world.#dropDraft();
      world.#redeal(entry);
    }
    if (seat !== this.toMove) return world;
    for (const action of draft) world.#take(action);
    // A free play rests on what the seat knows, which is the same in every world.
    if (this.#prompt?.quiet) world.#actions = this.#actions;
    return world;
  }

  view(viewer: Viewer): TableView {
    return tableView(this.#state, viewer, this.#prompt, this.#draft());
  }

  evaluate(seat: number): number {
    return evaluate(this.#state, this.#state.seats[seat] as Seat);
  }

  features(sink: FeatureSink, ending: boolean): void {
    listFeatures(this.#state, sink, ending);
  }

  forfeit(seat: number): Result {
    const { mode, seats, host } = this.#state;
    const loser = seats[seat] as Seat;
    const rivals = seats.filter((other) => other !== loser && !mode.allied?.(loser, other));
    return resultOf(host, mode.forfeit?.(host, loser) ?? rivals.map((rival) => rival.index));
  }

  tally(into: Tally): void {
    tally(this.#state, into);
  }

  audit(): string | undefined {
    return audit(this.#state);
  }

  #take(action: Action): void {
    // V8 stops inlining `push` for a list that starts empty and then holds strings.
    this.#log[this.#log.length] = action;
    const prompt = this.#prompt as Prompt;
    if (prompt.take(action) === true) {
      this.#drafted = 0;
      this.#resume();
    } else {
      this.#drafted++;
      this.#actions = undefined;
    }
  }

  #resume(): void {
    const prompt = this.#rules.next().value as Prompt | undefined;
    if (this.#state.result !== undefined) this.#waitFor(undefined);
    else if (prompt?.seat !== undefined) this.#waitFor(prompt);
    else throw new Error('An effect used "yield" where it needs "yield*".');
  }

  #waitFor(prompt: Prompt | undefined): void {
    this.#prompt = prompt;
    this.#toMove = prompt === undefined ? NOBODY : prompt.seat.index;
    this.#actions = undefined;
  }

  #reopen(): void {
    this.#prompt?.open();
    this.#waitFor(this.#prompt);
  }

  #draft(): readonly Action[] {
    return this.#drafted === 0 ? NONE : (this.#log.slice(-this.#drafted) as Action[]);
  }

  #dropDraft(): Action[] {
    const draft = this.#log.splice(this.#log.length - this.#drafted) as Action[];
    this.#drafted = 0;
    return draft;
  }

  #redeal(entry: Redeal): void {
    redeal(this.#state, entry);
    this.#log.push(entry);
    this.#reopen();
  }

  /** At a quiet prompt the data is still as it was at the rest, so it needs no replay. */
  #takeCheckpoint(): void {
    if (this.#originRest === this.#state.rests) return;
    const checkpoint = this.#state.clone();
    this.#originRest = checkpoint.rests--;
    this.#origin = checkpoint;
    this.#log = this.#log.slice(this.#log.length - this.#drafted);
  }

  #adoptCheckpoint(): void {
    const state = this.#state;
    if (!state.checkpoint) return;
    this.#origin = state.checkpoint;
    this.#originRest = state.checkpointAt;
    this.#log = [];
    state.checkpoint = undefined;
  }

  /** The rules cannot go on after an exception, so nobody is left to move. */
  #blamed(error: unknown): unknown {
    const { cause, seats } = this.#state;
    this.#waitFor(undefined);
    this.#drafted = 0;
    for (const seat of seats) seat.spent = NONE;
    return cause ? blame(cause.plugin, error) : error;
  }
}
