import { Forfeit, InputError, PluginError, blame, illegalAction, noLegalPick } from '../errors.js';
import type { Decision, Strategy } from '../plugins/opponent.js';
import type { Action } from '../position/actions.js';
import { eventFor } from '../position/events.js';
import type { SeenEvent, Viewer } from '../position/events.js';
import { NOBODY } from '../position/position.js';
import type { AskWindow, Position } from '../position/position.js';
import type { Tally } from '../position/tally.js';
import type { View } from '../position/view.js';
import { Random, matchSeed, seatRandom } from '../random/random.js';
import type { RandomState, Seed } from '../random/random.js';
import type { MatchRecord } from '../record/format.js';
import { writeRecord } from '../record/write.js';
import { parseEntrant } from './entrant.js';
import type { Entrant } from './entrant.js';
import type { Fixture } from './fixture.js';
import { blameSearch } from './game-fault.js';
import { Journal, MOVE_PROMPT } from './journal.js';
import { closingEvents } from './outcome.js';
import type { Outcome } from './outcome.js';
import { SeatDecision } from './seat-decision.js';
import { unstarted } from './unstarted.js';

/** A match that takes more picks than this is aborted as endless. */
export const MAX_PICKS = 2_000_000;

interface Bot {
  readonly id: string;
  readonly strategy: Strategy;
  readonly decision: SeatDecision;
}

/**
 * One game between opponents and people. It is the host's object and can show every secret:
 * hand a seat only `view(seat)` and `events(seat)`. Make one with `createMatch` or a `Series`.
 */
export class Match {
  readonly #fixture: Fixture;
  readonly #position: Position;
  readonly #journal: Journal | undefined;
  readonly #bots: (Bot | undefined)[] = [];
  readonly #streams: (Random | undefined)[] = [];
  #outcome: Outcome | undefined;
  #fault: PluginError | undefined;
  #timeLimit: number | undefined;
  #picks = 0;
  #decisions = 0;

  /** @internal */
  constructor(
    fixture: Fixture,
    /** Deals this match again. */
    readonly seed: Seed,
    /** The seat that starts. */
    readonly first: number,
    recorded: boolean,
  ) {
    const journal = recorded || fixture.watched ? new Journal(fixture.prepared.seats) : undefined;
    this.#fixture = fixture;
    this.#journal = journal;
    this.#timeLimit = fixture.timeLimit;
    try {
      const listener = journal?.events.push.bind(journal.events);
      this.#position = fixture.prepared.start({ seed, first, listener, live: fixture.live, unwatched: !journal });
      if (this.#position.result) this.#end(this.#position.result);
      else if (!this.#position.actions().length) throw noLegalPick();
    } catch (error) {
      this.#position = unstarted(fixture.prepared.seats);
      this.#abort(blame(fixture.game.id, error));
    }
  }

  /** Whose choice it is, or `NOBODY` once the match has ended. */
  get toMove(): number {
    return this.#outcome ? NOBODY : this.#position.toMove;
  }

  /** Set once the match has ended. */
  get outcome(): Outcome | undefined {
    return this.#outcome;
  }

  /** What aborted the match, with the original exception as its `cause`. */
  get fault(): PluginError | undefined {
    return this.#fault;
  }

  /** Turns begun so far. */
  get turns(): number {
    return this.#position.turns;
  }

  /** Picks put to an opponent so far. A prompt with a single pick is not put to one. */
  get decisions(): number {
    return this.#decisions;
  }

  /** A stable name for the kind of choice that is open. */
  get prompt(): string {
    return this.#position.prompt ?? MOVE_PROMPT;
  }

  /** @internal Whether seats know different things. */
  get secrets(): boolean {
    return this.#position.imagine !== undefined;
  }

  /** @internal */
  get quiet(): boolean {
    return this.#position.quiet;
  }

  /** @internal By seat: where its opponent's chance has got to, so that a saved match goes on as it would have. */
  get streams(): readonly (RandomState | null)[] {
    return Array.from(this.#streams, (stream) => stream?.state ?? null);
  }

  /** @internal */
  set streams(states: readonly (RandomState | null)[]) {
    for (const [seat, state] of states.entries()) if (state) this.#stream(seat).state = state;
  }

  /** @internal */
  get window(): AskWindow | undefined {
    return this.#outcome ? undefined : this.#position.window;
  }

  /** How many picks of the open choice have been made, and can be taken back. */
  get drafted(): number {
    return this.#position.drafted ?? 0;
  }

  /** Milliseconds that an opponent should think at most. A host may change it between picks, to fit a pause. */
  get timeLimit(): number | undefined {
    return this.#timeLimit;
  }

  set timeLimit(milliseconds: number | undefined) {
    this.#timeLimit = milliseconds;
    for (const bot of this.#bots) if (bot) bot.decision.timeLimit = milliseconds;
  }

  /** The legal picks of the seat to move. */
  actions(): readonly Action[] {
    return this.#outcome ? [] : this.#position.actions();
  }

  /** What a viewer may see now. */
  view(viewer: Viewer): View {
    this.#checkViewer(viewer);
    return this.#position.view(viewer);
  }

  /** The events as a viewer saw them, skipping the first `from`. Every viewer sees the same number. */
  events(viewer: Viewer, from = 0): SeenEvent[] {
    this.#checkViewer(viewer);
    return this.#written()
      .events.slice(from)
      .map((event) => eventFor(event, viewer));
  }

  /** A copy of the true position, secrets and all. */
  fork(): Position {
    return this.#position.fork();
  }

  /** Makes a pick for the seat to move. An illegal one throws `InputError` and changes nothing. */
  apply(action: Action): void {
    const legal = this.actions();
    if (!legal.includes(action)) throw illegalAction(action, legal);
    this.#commit(action);
  }

  /** Takes back the last pick of a half-made choice, if there is one. */
  back(): void {
    if (this.#outcome || !this.drafted) return;
    // It counts as a pick, so that an answer to the longer draft is known to be stale.
    this.#picks++;
    this.#position.back?.();
  }

  /**
   * What the seat to move knows, as an opponent would be shown it, with a stream that leaves the seat's own alone.
   * `fork` stands in for the match's position, if picks that show nothing have been made on it.
   */
  decision(fork?: Position): Decision {
    const { toMove: seat } = fork ?? this;
    const random = new Random(matchSeed(seatRandom(this.seed, seat).seed(), this.#picks + (fork?.drafted ?? 0)));
    return new SeatDecision(fork ?? this.#position, this.#journal?.events, seat, random, this.#timeLimit);
  }

  /** The pick that any opponent, seated or not, would make now. It changes nothing. */
  async suggest(opponent: string, fork?: Position): Promise<Action> {
    const legal = (fork ?? this).actions();
    if (!legal[0]) throw illegalAction(opponent, legal);
    if (legal.length === 1) return legal[0];
    const { registry, config } = this.#fixture;
    const adviser = this.#seat(parseEntrant(registry, opponent, config.readFile), this.decision(fork) as SeatDecision);
    if (!adviser) throw illegalAction(opponent, legal);
    try {
      const pick = await adviser.strategy.choose(adviser.decision);
      if (!legal.includes(pick)) throw new PluginError(adviser.id, illegalAction(pick, legal));
      return pick;
    } catch (error) {
      throw error instanceof Forfeit ? error : blameSearch(this.#position, this.#fixture.game.id, adviser.id, error);
    } finally {
      adviser.strategy.close?.();
    }
  }

  /** Has the seated opponent make one pick. False, with nothing done, if a person is to move or the match is over. */
  step(): boolean | Promise<boolean> {
    if (this.#outcome !== undefined) return false;
    const seat = this.#position.toMove;
    const { opponent } = this.#fixture.entrants[seat] as Entrant;
    if (opponent === undefined) return false;
    let culprit: string | undefined;
    try {
      const legal = this.#position.actions();
      if (legal.length === 1) return this.#commit(legal[0] as Action);
      if (legal.length === 0) throw noLegalPick();
      culprit = opponent.id;
      const bot = this.#bots[seat] ?? this.#seatBot(seat);
      this.#decisions++;
      const pick = bot.strategy.choose(bot.decision);
      return typeof pick === 'string' ? this.#accept(bot, pick, legal) : this.#await(bot, pick, legal);
    } catch (error) {
      return this.#fail(seat, culprit, error);
    }
  }

  /** Steps until the match ends or a person is to move. It returns a promise only if an opponent did. */
  play(): Outcome | undefined | Promise<Outcome | undefined> {
    let stepped = this.step();
    while (stepped === true) stepped = this.step();
    return stepped ? this.#playOn(stepped) : this.#outcome;
  }

  /** Ends the match now, as lost by a seat. The game says who wins, unless a stored outcome gives the `winners`. */
  forfeit(seat: number, reason: string, winners?: readonly number[]): void {
    if (this.#outcome) return;
    const others = this.#fixture.entrants.map((_, index) => index).filter((index) => index !== seat);
    try {
      const result = this.#position.forfeit?.(seat);
      this.#end({ ...result, winners: winners ?? result?.winners ?? others, forfeit: { seat, reason } });
    } catch (error) {
      this.#abort(blame(this.#fixture.game.id, error));
    }
  }

  /** Ends the match now, as aborted by a plugin. For a host that finds a fault itself. */
  abort(plugin: string, reason: string | Error): void {
    if (!this.#outcome) this.#abort(blame(plugin, reason));
  }

  /** The match so far. It holds every secret, so never hand it to a seat in play. */
  record(): MatchRecord {
    return writeRecord(this.#fixture, this, this.#written());
  }

  /** @internal */
  tally(into: Tally): void {
    if (this.#position.result) this.#position.tally?.(into);
  }

  /** Seats are bits, so one past the end might see another's secrets. `NOBODY` is who moves in a match that is over. */
  #checkViewer(viewer: Viewer): void {
    const last = this.#fixture.entrants.length - 1;
    const seat = typeof viewer === 'number' && Number.isInteger(viewer) && viewer >= NOBODY && viewer <= last;
    if (!seat && viewer !== 'public' && viewer !== 'all')
      throw new InputError('error.viewer', { viewer: JSON.stringify(viewer) ?? 'undefined', last });
  }

  #written(): Journal {
    if (!this.#journal) throw new Error('This match was played without a record.');
    return this.#journal;
  }

  #seat({ opponent, settings }: Entrant, decision: SeatDecision): Bot | undefined {
    const { game, entrants } = this.#fixture;
    const strategy = opponent?.create({ seat: decision.seat, seats: entrants.length, game, settings });
    return opponent && strategy && { id: opponent.id, strategy, decision };
  }

  #seatBot(seat: number): Bot {
    const decision = new SeatDecision(this.#position, this.#journal?.events, seat, this.#stream(seat), this.#timeLimit);
    return (this.#bots[seat] = this.#seat(this.#fixture.entrants[seat] as Entrant, decision) as Bot);
  }

  #stream(seat: number): Random {
    return (this.#streams[seat] ??= seatRandom(this.seed, seat));
  }

  async #playOn(pending: Promise<boolean>): Promise<Outcome | undefined> {
    let stepped = await pending;
    while (stepped) stepped = await this.step();
    return this.#outcome;
  }

  async #await(bot: Bot, pick: Promise<Action>, legal: readonly Action[]): Promise<boolean> {
    const picks = this.#picks;
    // While the opponent thought, the host may have picked for it or ended the match.
    const stale = (): boolean => picks !== this.#picks || this.#outcome !== undefined;
    try {
      const action = await pick;
      return stale() || this.#accept(bot, action, legal);
    } catch (error) {
      return stale() || this.#fail(bot.decision.seat, bot.id, error);
    }
  }

  #accept(bot: Bot, action: Action, legal: readonly Action[]): true {
    for (let index = 0; index < legal.length; index++) if (legal[index] === action) return this.#commit(action);
    throw new PluginError(bot.id, illegalAction(action, legal));
  }

  #commit(action: Action): true {
    const position = this.#position;
    try {
      if (++this.#picks > MAX_PICKS) throw new Error(`The game did not end within ${MAX_PICKS} picks.`);
      if (this.#journal !== undefined) this.#journal.apply(position, action);
      else position.apply(action);
      // A person would wait for ever. With no journal there is none, and `step` finds it.
      if (this.#journal !== undefined && !position.result && !position.actions().length) throw noLegalPick();
    } catch (error) {
      this.#abort(blame(this.#fixture.game.id, error));
      return true;
    }
    const { result } = position;
    if (result !== undefined && result) this.#end(result);
    return true;
  }

  #fail(seat: number, opponent: string | undefined, error: unknown): true {
    const game = this.#fixture.game.id;
    if (error instanceof Forfeit) this.forfeit(seat, error.message);
    else if (!this.#outcome)
      this.#abort(opponent ? blameSearch(this.#position, game, opponent, error) : blame(game, error));
    return true;
  }

  #abort(fault: PluginError): void {
    this.#fault = fault;
    this.#end({ winners: [], aborted: { plugin: fault.plugin, reason: fault.message } });
  }

  #end(outcome: Outcome): void {
    this.#outcome = outcome;
    this.#journal?.events.push(...closingEvents(outcome, () => this.view('public').seats));
    for (const bot of this.#bots) {
      try {
        bot?.strategy.close?.();
      } catch {
        // The result stands, and the other seats must still be closed.
      }
    }
  }
}
