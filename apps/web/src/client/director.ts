import type { Message, Param } from '@peachgarden/engine/text';
import { fileName } from '../file-name.js';
import type { Commands, Frame, Library, Opening } from '../protocol.js';
import { Host, Problem, causeOf } from './host.js';
import { Pace, hides } from './pace.js';
import type { Speed } from './pace.js';

/** The commands that move the match on. */
export type Move = {
  [Name in keyof Commands]: ReturnType<Commands[Name]> extends Frame ? Name : never;
}[keyof Commands];

/** With no shelf of its own, a match with other people's packs is kept here, to be closed properly if one hangs. */
const RESCUE_SHELF = '\0rescue';

/** Runs one series from the page's side: it passes on commands, and asks for the bots' moves at a watchable pace. */
export class Director {
  frame: Frame | undefined;
  library: Library | undefined;
  log: readonly Message[] = [];
  /** What stopped the series from opening, or the last command from working. */
  problem: Param | undefined;
  saveId: string | undefined;
  #host: Host;
  readonly #opening: Opening;
  readonly #pace = new Pace();
  #paused = false;
  #hidden = false;
  #hurrying = false;
  /** The bots' last move failed, and is not asked for again until the person does something. */
  #stalled = false;
  #closed = false;
  #queue = Promise.resolve();
  /** The tasks in the queue, and how many of them are a person's moves. */
  #tasks = 0;
  #moves = 0;
  /** A bot's move that has been made, and waits for its moment. */
  #held: Frame | undefined;
  /** A person asked for the held move, so it is shown even while paused. */
  #wanted = false;
  #shownAt = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    opening: Opening,
    private readonly plugins: readonly string[],
    private readonly onChange: () => void,
    /** Why a plugin that hung was stopped, in the page's language. It goes into the record. */
    private readonly hangReason: () => string,
  ) {
    const rescue = opening.shelf === undefined && plugins.length > 0;
    this.#opening = rescue ? { ...opening, shelf: RESCUE_SHELF, fresh: true } : opening;
    this.#host = new Host(plugins);
    void this.#enqueue(async () => {
      const frame = await this.#open();
      this.#paused = frame.paused;
      this.#show(frame);
    });
  }

  get paused(): boolean {
    return this.#paused;
  }

  /** The match stops at what is on the screen, and is saved so. */
  set paused(paused: boolean) {
    if (paused === this.#paused) return;
    this.#paused = paused;
    this.#hurrying = false;
    this.#shownAt = performance.now();
    void this.#enqueue(async () => {
      if (paused) await this.#recall();
      await this.#host.call('pause', paused);
    });
    this.onChange();
  }

  /** While something else covers the match, the bots wait. */
  set hidden(hidden: boolean) {
    if (hidden === this.#hidden) return;
    this.#hidden = hidden;
    this.#shownAt = performance.now();
    this.#schedule();
  }

  set speed(speed: Speed) {
    this.#pace.speed = speed;
    this.#schedule();
  }

  /** Whether a person's command is under way. */
  get busy(): boolean {
    return this.#moves > 0;
  }

  /** Plays the rest of the round with no pauses. */
  hurry(): void {
    this.paused = false;
    this.#hurrying = true;
    this.#schedule();
  }

  /** Shows the bots' next move, and stays paused. */
  step(): void {
    this.paused = true;
    void this.#move(() => this.#step());
  }

  /** Has an opponent make one choice for the side that the screen shows to be moving. */
  playAs(opponent: string): void {
    if (this.busy) return;
    if (this.frame?.waiting !== 'bot') return void this.send('playAs', opponent);
    void this.#move(async () => {
      await this.#recall();
      await this.#step(opponent);
    });
  }

  /** Sends a command about what is on the screen, and shows its frame as soon as it comes. */
  send<Name extends Move>(command: Name, ...args: Parameters<Commands[Name]>): Promise<void> {
    return this.#move(async () => {
      await this.#recall();
      this.#show(await this.#run(command, args));
    });
  }

  /** Forgets the last problem. */
  dismiss(): void {
    this.problem = undefined;
    this.#stalled = false;
    this.#schedule();
  }

  /** Asks for something that does not move the match. A failure is shown, and gives undefined. */
  async ask<Name extends 'hint' | 'record' | 'quit'>(
    command: Name,
    ...args: Parameters<Commands[Name]>
  ): Promise<ReturnType<Commands[Name]> | undefined> {
    try {
      return await this.#host.call(command, ...args);
    } catch (error) {
      if (error instanceof Problem && error.hung) await this.#restart().catch(() => undefined);
      this.#report(error);
      return undefined;
    }
  }

  close(): void {
    this.#closed = true;
    clearTimeout(this.#timer);
    this.#host.close();
  }

  async #open(): Promise<Frame> {
    const resume = this.saveId ?? this.#opening.resume;
    // With no save to go back to, a restart can at least deal the same cards.
    const setup = this.frame?.storage ? this.frame.setup : this.#opening.setup;
    const { saveId, library, frame } = await this.#host.call('open', { ...this.#opening, setup, resume });
    this.saveId = saveId;
    this.library = library;
    return frame;
  }

  /** Tasks run one at a time, and no held move is shown between them. */
  #enqueue(task: () => Promise<void>): Promise<void> {
    this.#tasks++;
    clearTimeout(this.#timer);
    return (this.#queue = this.#queue
      .then(() => (this.#closed ? undefined : task()))
      .catch((error: unknown) => this.#report(error))
      .finally(() => {
        this.#tasks--;
        this.#schedule();
      }));
  }

  #move(task: () => Promise<void>): Promise<void> {
    this.#moves++;
    const done = this.#enqueue(() => task().finally(() => this.#moves--));
    this.dismiss();
    return done;
  }

  #run<Name extends Move>(command: Name, args: Parameters<Commands[Name]>): Promise<Frame> {
    const host = this.#host;
    return host.call(command, ...args).catch((error: unknown) => {
      if (error instanceof Problem && error.hung && host === this.#host) return this.#rescue(command, args);
      throw error;
    });
  }

  #restart(trace = false): Promise<Frame> {
    this.#host.close();
    this.#host = new Host(this.plugins, trace);
    return this.#open();
  }

  /** Repeats a command that hung in a worker that says which plugin is running, then ends the match in that name. */
  async #rescue<Name extends Move>(command: Name, args: Parameters<Commands[Name]>): Promise<Frame> {
    const { waiting } = await this.#restart(true);
    if (waiting === 'hand-over') await this.#host.call('takeDevice');
    await this.#host.call(command, ...args).catch(() => undefined);
    const culprit = this.#host.running ?? (this.plugins.map(fileName).join(', ') || this.#opening.setup.game);
    const { log } = await this.#restart();
    const frame = await this.#host.call('abort', culprit, this.hangReason());
    return frame.log.from ? { ...frame, log: { from: 0, events: [...log.events, ...frame.log.events] } } : frame;
  }

  #report(error: unknown): void {
    this.problem = causeOf(error);
    this.onChange();
  }

  #show(frame: Frame): void {
    const held = this.#held;
    this.#held = undefined;
    this.#wanted = false;
    // Each frame continues the log of the one before, so none may be skipped.
    for (const { log } of held && held !== frame ? [held, frame] : [frame]) {
      if (log.events.length || log.from !== this.log.length) this.log = [...this.log.slice(0, log.from), ...log.events];
    }
    this.frame = frame;
    this.#shownAt = performance.now();
    if (frame.waiting !== 'bot') this.#hurrying = false;
    this.#schedule();
    this.onChange();
  }

  /** Brings the worker back to what is on the screen, if the bots have gone ahead of it. */
  async #recall(): Promise<void> {
    if (!this.#held || !(await this.#host.call('recall'))) return;
    this.#held = undefined;
    this.#wanted = false;
  }

  /** The bots' next move is asked for at once and held until its pause is over, so thinking does not lengthen it. */
  #schedule(): void {
    clearTimeout(this.#timer);
    const { frame } = this;
    const held = this.#held;
    const stopped = this.#closed || this.#hidden || this.#stalled || (this.#paused && !this.#wanted);
    if (stopped || this.#tasks || frame?.waiting !== 'bot') return;
    const left = this.#hurrying ? 0 : this.#shownAt + this.#pace.pauseAfter(frame) - performance.now();
    const advance = (): void => void this.#enqueue(() => this.#advance(frame));
    if (held) this.#timer = setTimeout(() => this.#show(held), left);
    else if (frame.secrets) advance();
    // On an open board thinking tells nothing, so the pause comes first.
    else this.#timer = setTimeout(advance, left);
  }

  async #advance(frame: Frame, standIn?: string): Promise<void> {
    const [hurrying, asked] = [this.#hurrying, performance.now()];
    const thinking = hurrying ? undefined : this.#pace.thinking(frame, asked - this.#shownAt);
    this.#stalled = true;
    this.#held = await this.#run('advance', [hurrying, thinking, standIn]);
    this.#stalled = false;
    if (!hurrying) this.#pace.took(frame, performance.now() - asked);
  }

  /** Where the wait could tell something, even a move that was asked for takes its whole pause. */
  async #step(standIn?: string): Promise<void> {
    const { frame } = this;
    if (frame?.waiting !== 'bot' || this.#wanted) return;
    this.#shownAt = performance.now();
    if (!this.#held) await this.#advance(frame, standIn);
    if (hides(frame)) this.#wanted = true;
    else this.#show(this.#held as Frame);
  }
}
