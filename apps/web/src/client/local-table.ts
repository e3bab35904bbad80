import { createSeat } from '@peachgarden/live/seat';
import type { Seat, Update } from '@peachgarden/live/seat';
import { fileName } from '../file-name.js';
import type { Hang, Notes, Opened, Opening, Setup, Speed } from '../protocol.js';
import { asPlayed } from '../setup.js';
import { Host, Problem, sandboxed } from './host.js';
import type { Call } from './host.js';

/** A match with other people's packs is kept under this name if it has none, to be closed properly if one hangs. */
const RESCUE = '\0rescue';

interface Options {
  /** The URLs of packs. */
  readonly plugins: readonly string[];
  readonly speed: Speed;
  /** The table could not be opened, or has stopped. */
  readonly failed: (error: unknown) => void;
  /** Why a plugin that hung was stopped, in the page's language. It goes into the record. */
  hangReason(): string;
}

/** A table in a worker of this page. If the worker hangs, another takes up the save and names the plugin at fault. */
export class LocalTable {
  readonly seat: Seat;
  opened: Opened | undefined;
  /** What came with the latest update. */
  notes: Notes = {};
  readonly #opening: Opening;
  readonly #spareSeed = String(Math.floor(Math.random() * 2 ** 40));
  /** A sandbox has no storage, so there is no save to take up. */
  readonly #sandboxed: boolean;
  #seed: string | undefined;
  #host!: Host;
  #receive!: (update: Update) => void;
  #speed: Speed;
  #covered = false;
  #connected = false;

  constructor(
    opening: Opening,
    private readonly options: Options,
  ) {
    this.#sandboxed = sandboxed.has(options.plugins.join());
    const rescue = opening.remember === undefined && options.plugins.length > 0 && !this.#sandboxed;
    this.#opening = rescue ? { ...opening, remember: RESCUE, fresh: true } : opening;
    this.#seed = opening.setup.seed;
    this.#speed = options.speed;
    this.seat = createSeat((receive) => {
      this.#receive = receive;
      return { request: (command, args) => this.#request([command, args]), close: () => this.#host.close() };
    });
    this.#start();
  }

  /** With every seat filled in. It lacks the seed if that was not named and the series goes on from a save. */
  get setup(): Setup {
    const setup = { ...this.#opening.setup, options: this.opened?.options, seed: this.#seed };
    return this.seat.present ? asPlayed(setup, this.seat.present) : setup;
  }

  /** Sets the pace, and whether something covers the table, so that the bots must wait. */
  adjust(speed: Speed, covered: boolean): void {
    const calls: Call[] = [];
    if (speed !== this.#speed) calls.push(['setPace', [(this.#speed = speed)]]);
    if (covered !== this.#covered) calls.push(['hold', [(this.#covered = covered)]]);
    if (this.#connected) for (const call of calls) this.#request(call).catch(this.options.failed);
  }

  /** Drops the save. */
  async quit(): Promise<void> {
    await this.#request(['quit', []]);
  }

  /** A command that hangs is taken up by `#rescue`. Only a hint is given up, and fails. */
  #request([command, args]: Call): Promise<unknown> {
    return this.#host.call(command, ...(args as never)).catch((error: unknown) => {
      if (error instanceof Problem && error.hung && command !== 'hint') return false;
      throw error;
    });
  }

  #start({ again, hang }: { readonly again?: readonly Call[]; readonly hang?: Hang } = {}): void {
    const host = (this.#host = new Host(this.options.plugins, {
      trace: again !== undefined,
      update: (update, notes) => {
        this.notes = notes;
        this.#receive(update);
      },
      fetching: (failed) => failed && this.options.failed(new Problem({ key: 'web.error.bots' })),
      hung: (problem, pending) =>
        this.#sandboxed ? this.options.failed(problem) : this.#connected && this.#rescue(pending, again !== undefined),
    }));
    this.#connected = false;
    const open = async (): Promise<void> => {
      const [speed, resume] = [this.#speed, this.opened?.saveId ?? this.#opening.resume];
      const opened = await host.call('open', { ...this.#opening, resume }, this.#spareSeed, speed, hang);
      if (!opened.resumed) this.#seed ??= this.#spareSeed;
      this.opened = opened;
      this.#connected = true;
      const calls: Call[] = [['connect', []], ['hold', [this.#covered]], ...(again ?? [])];
      if (speed !== this.#speed) calls.push(['setPace', [this.#speed]]);
      await Promise.all(calls.map((call) => this.#request(call)));
    };
    open().catch(this.options.failed);
  }

  /** Repeats what hung in a worker that says which plugin is running, and if it hangs again, ends the round in that name. */
  #rescue(pending: readonly Call[], traced: boolean): void {
    const { options, seat } = this;
    if (pending.some(([command]) => command === 'hint')) return this.#start();
    if (!traced) return this.#start({ again: [['takeDevice', [seat.seat]], ...pending] });
    const plugin = this.#host.running ?? (options.plugins.map(fileName).join(', ') || this.#opening.setup.game);
    this.#start({ hang: { plugin, reason: options.hangReason() } });
  }
}
