import { PASS, blame } from '@peachgarden/engine';
import type { Registry, Viewer } from '@peachgarden/engine';
import pLimit from 'p-limit';
import type { Pace } from '../seat/protocol.js';
import type { OpenAsk } from './asks.js';
import { isBrief, startClocks } from './clocks.js';
import type { TableOptions } from './options.js';
import { Overruns, pauseAfter, thinkingTime } from './pace.js';
import { Play } from './play.js';
import type { TableConfig, TableSave } from './save.js';

/** While skipping, how long bots play between two updates. */
const HURRY_MS = 300;
/** With no pauses, how long the table may keep the thread before other work gets its turn. */
const BREATH_MS = 15;
const RETRY_MS = 2000;
const KEPT_ROUNDS = 50;
/** After this many clocks in a row have run out, a bot keeps the seat. */
const TIMEOUTS = 2;

/** A connection, as the table sees it. */
interface Screen {
  readonly viewer: Viewer;
  /** It has had an update. */
  readonly greeted: boolean;
  send(): void;
}

/** Runs a table in time: one change after another, each stored before it is told, with pauses and clocks between. */
export class Director {
  play: Play;
  pace: Pace;
  paused: boolean;
  watching: Viewer;
  /** The bots' next move waits, as in a pause, but that is neither saved nor told. */
  #held = false;
  /** The round whose bots are choosing. */
  #thinking: Play | undefined;
  /** How the next pause is cut short: for one move, or until a person is asked. */
  haste: 'step' | 'skip' | undefined;
  readonly connections = new Set<Screen>();
  /** A change is being stored, and must not be shown yet. */
  storing = false;
  closed = false;
  readonly #overruns = new Overruns();
  /** Runs changes one at a time, in the order in which they came. */
  readonly inTurn = pLimit(1);
  /** The shown moment that the bots are playing on from. */
  #playingOn: Play['shown'] | undefined;
  #wake: (() => void) | undefined;
  #clock: ReturnType<typeof setTimeout> | undefined;
  #breathed = -Infinity;

  constructor(
    private readonly registry: Registry,
    save: TableSave,
    private readonly options: TableOptions,
  ) {
    this.play = new Play(registry, save, options);
    this.pace = options.pace ?? 'normal';
    this.paused = save.paused;
    this.watching = save.watching;
    this.#goOn();
  }

  get save(): TableSave {
    return { ...this.play.start, ...this.play.saved, paused: this.paused, watching: this.watching };
  }

  get thinking(): boolean {
    return this.#thinking === this.play;
  }

  hold(held: boolean): void {
    this.#held = held;
    this.#wake?.();
  }

  /** Rebuilds the table as it is shown, with changes. Whatever the bots had played ahead is dropped. */
  rebuild(changes: Partial<TableSave> = {}): void {
    const { round } = this.play;
    this.play = new Play(this.registry, { ...this.save, ...changes }, this.options);
    round.abandon();
  }

  async nextRound(changes: Partial<TableConfig> = {}): Promise<void> {
    const { shown, series, finished, persons, start } = this.play;
    if (!shown.outcome) return;
    this.haste = undefined;
    this.rebuild({
      config: { ...start.config, ...changes },
      progress: series.progress,
      round: undefined,
      people: persons.map(({ asked }) => ({ asked, timeouts: 0, away: false, marks: {} })),
      earlier: finished.slice(-KEPT_ROUNDS),
      edition: start.edition + 1,
    });
    await this.tell();
  }

  /** Shows where the true match has got to. */
  show(): Promise<void> {
    const { play } = this;
    play.show();
    if (this.haste === 'step' || play.shown.outcome || play.asks.all.length) this.haste = undefined;
    return this.tell();
  }

  /** Stores the table, then updates every connection, or only those of some seats. */
  async tell(seats?: readonly Viewer[]): Promise<void> {
    if (this.closed) return;
    this.storing = true;
    try {
      await this.options.store?.(this.save);
    } finally {
      this.storing = false;
    }
    this.#goOn();
    for (const connection of [...this.connections]) {
      if (!seats || seats.includes(connection.viewer) || !connection.greeted) this.send(connection);
    }
  }

  /** A view is a plugin's work too, so one that throws ends the round. */
  send(connection: Screen): void {
    try {
      connection.send();
    } catch (error) {
      const fault = blame(this.play.series.game.id, error);
      void this.abort(fault.plugin, fault);
    }
  }

  abort(plugin: string, reason: string | Error): Promise<void> {
    return this.inTurn(async () => {
      if (this.play.shown.outcome) return;
      this.rebuild();
      this.play.round.match.abort(plugin, reason);
      await this.show();
    });
  }

  /** Goes on from asks that have changed. Others learn nothing of a draft or a held answer, not even by a message. */
  answered(asks: readonly OpenAsk[], everyone = false): Promise<void> {
    const { play } = this;
    const answer = play.asks.all.length === 1 && play.asks.take(play.round.match);
    if (answer) {
      play.round.play(answer);
      return this.show();
    }
    return this.tell(everyone ? undefined : asks.map(({ seat }) => seat));
  }

  /** Has an opponent finish an ask. A fault of its own ends the round. */
  async answerAs(ask: OpenAsk, opponent: string): Promise<void> {
    const { round, shown } = this.play;
    round.match.timeLimit = thinkingTime({ ...shown, guarded: false }, this.pace, 0);
    try {
      while (!ask.answered) ask.pick(await round.match.suggest(opponent, ask.position));
    } catch (error) {
      const fault = blame(opponent, error);
      void this.abort(fault.plugin, fault);
    }
  }

  /** Answers for someone who has not: with a pass, or where there is none, by a bot. */
  async answerFor(ask: OpenAsk): Promise<void> {
    ask.back(Infinity);
    if (ask.position.actions().includes(PASS)) ask.pick(PASS);
    else await this.answerAs(ask, this.play.standIn);
  }

  close(): void {
    this.closed = true;
    this.connections.clear();
    this.play.round.abandon();
    this.#goOn();
  }

  #goOn(): void {
    const { play } = this;
    clearTimeout(this.#clock);
    this.#wake?.();
    if (this.closed || play.shown.outcome) return;
    if (this.paused) for (const ask of play.asks.all) ask.deadline = undefined;
    const left = this.paused ? Infinity : startClocks(play, this.pace !== 'none');
    if (left < Infinity) this.#clock = setTimeout(() => void this.inTurn(() => this.#timeUp()), Math.ceil(left));
    if (play.asks.settled && this.#playingOn !== play.shown) void this.#playOn(play);
  }

  async #timeUp(): Promise<void> {
    const { play } = this;
    const late = play.asks.settled
      ? []
      : play.asks.open.filter(({ deadline = Infinity }) => deadline <= performance.now());
    if (this.closed || !late.length) return this.#goOn();
    let left = false;
    for (const ask of late) {
      const person = play.person(ask.seat);
      // A window that passes by itself is no timeout.
      if (!isBrief(play, ask, this.pace !== 'none') && ++person.timeouts >= TIMEOUTS) left = person.away = true;
      await this.answerFor(ask);
    }
    await this.answered(late, left);
  }

  /** The bots play at once and their move is held until its pause is over, so thinking does not lengthen it. */
  async #playOn(play: Play): Promise<void> {
    const shown = (this.#playingOn = play.shown);
    // What people were asked about has been read by now.
    const moment = play.asks.all.length ? { ...shown, news: [] } : shown;
    const stale = (): boolean => this.closed || this.play.shown !== shown;
    const began = performance.now();
    const elapsed = (): number => performance.now() - began;
    const floor = this.#overruns.floor(moment);
    const length = (usual = pauseAfter(moment, this.pace)): number => usual && Math.max(usual, floor);
    const left = (): number => (this.#held ? Infinity : this.haste ? 0 : this.paused ? Infinity : length() - elapsed());
    const pause = async (): Promise<void> => {
      while (!stale() && left() > 0) await this.#sleep(left());
    };

    await this.#breathe();
    // Whether or not a bot has a choice, since the wait must not tell.
    const loadBots = play.people.length < play.persons.length ? this.options.loadBots : undefined;
    while (loadBots && !stale()) {
      try {
        await loadBots();
        break;
      } catch {
        await this.#sleep(RETRY_MS);
      }
    }
    // On an open board thinking tells nothing, so the pause comes first and leaves time to step in for the bot.
    if (!play.secrets) await pause();
    if (stale()) return;
    const beforeThought = elapsed();
    this.#thinking = play;
    const unprompted = await play.playOn(
      () => thinkingTime(moment, this.haste && this.pace !== 'none' ? 'instant' : this.pace, elapsed()),
      () => this.haste === 'skip' && elapsed() < HURRY_MS,
    );
    if (this.#thinking === play) this.#thinking = undefined;
    const thought = elapsed() - beforeThought;
    if (!this.haste) this.#overruns.note(moment, this.pace, thought);
    // Someone may have paused while a bot had the thread.
    if (thought > BREATH_MS && left() <= 0) await this.#breathe();
    for (let done = false; !done;) {
      if (unprompted) await pause();
      // A pause or a change of pace may have been waiting for its turn.
      done = await this.inTurn(async () => {
        if (stale()) return true;
        if (unprompted && left() > 0) return false;
        await this.show();
        return true;
      });
    }
  }

  /** Lets replies go out before a bot takes the thread, or their delay would tell how long it thought. */
  async #breathe(): Promise<void> {
    if (this.pace === 'none' && performance.now() - this.#breathed < BREATH_MS) return;
    await new Promise((resolve) => setTimeout(resolve));
    this.#breathed = performance.now();
  }

  /** Ends early when anything changes. */
  #sleep(milliseconds: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = milliseconds < Infinity ? setTimeout(resolve, Math.ceil(milliseconds)) : undefined;
      this.#wake = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }
}
