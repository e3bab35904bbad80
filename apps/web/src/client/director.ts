import type { Message, Param } from '@peachgarden/engine/text';
import { fileName } from '../file-name.js';
import type { Commands, Frame, Library, Opening } from '../protocol.js';
import { Host, Problem, causeOf } from './host.js';
import { Pace } from './pace.js';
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
  #hurrying = false;
  #closed = false;
  /** Commands under way. */
  #busy = 0;
  /** A bot's move that has been made, and waits for its moment. */
  #held: Frame | undefined;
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
    this.#open().then(
      (frame) => this.#show(frame),
      (error) => this.#report(error),
    );
  }

  get paused(): boolean {
    return this.#paused;
  }

  set paused(paused: boolean) {
    this.#paused = paused;
    this.#hurrying = false;
    this.#schedule();
    this.onChange();
  }

  set speed(speed: Speed) {
    this.#pace.speed = speed;
    this.#schedule();
  }

  /** Whether a command is under way. */
  get busy(): boolean {
    return this.#busy > 0;
  }

  /** Plays the rest of the round with no pauses. */
  hurry(): void {
    this.paused = false;
    this.#hurrying = true;
    this.#schedule();
  }

  /** Shows the bots' next move now, and stays paused. */
  step(): void {
    const ready = this.#held;
    this.paused = true;
    if (!ready && !this.#busy && this.frame?.waiting === 'bot') void this.send('advance', false);
  }

  /** Sends a command, and shows its frame as soon as it comes. */
  async send<Name extends Move>(command: Name, ...args: Parameters<Commands[Name]>): Promise<void> {
    this.problem = undefined;
    const frame = await this.#run(command, args);
    if (frame) this.#show(frame);
    else this.#schedule();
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

  async #run<Name extends Move>(command: Name, args: Parameters<Commands[Name]>): Promise<Frame | undefined> {
    const host = this.#host;
    this.#busy++;
    try {
      return await host.call(command, ...args).catch((error: unknown) => {
        if (error instanceof Problem && error.hung && host === this.#host) return this.#rescue(command, args);
        throw error;
      });
    } catch (error) {
      if (host === this.#host || !(error instanceof Problem && error.hung)) this.#report(error);
      return undefined;
    } finally {
      this.#busy--;
    }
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

  /** The bots' next move is asked for at once and held until its pause is over, so thinking does not lengthen it. */
  #schedule(): void {
    clearTimeout(this.#timer);
    const { frame } = this;
    const held = this.#held;
    // While paused, the page must show the position that the next command will act on.
    if (held && this.#paused) return this.#show(held);
    if (this.#closed || this.#paused || frame?.waiting !== 'bot') return;
    const pause = this.#hurrying ? 0 : this.#pace.pauseAfter(frame);
    const left = this.#shownAt + pause - performance.now();
    if (held) {
      this.#timer = setTimeout(() => this.#show(held), left);
    } else if (!this.#busy) {
      // On an open board thinking tells nothing, so the pause comes first and leaves time to step in for the bot.
      this.#timer = setTimeout(() => void this.#advance(), frame.secrets ? 0 : left);
    }
  }

  async #advance(): Promise<void> {
    if (this.#busy) return;
    const [frame, hurrying, asked] = [this.frame, this.#hurrying, performance.now()];
    this.#held = await this.#run('advance', [hurrying]);
    if (frame && !hurrying) this.#pace.took(frame, performance.now() - asked);
    if (this.#held) this.#schedule();
  }
}
