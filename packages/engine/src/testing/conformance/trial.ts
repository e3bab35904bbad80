import { InputError, PluginError } from '../../errors.js';
import type { Fixture } from '../../match/fixture.js';
import { Match } from '../../match/match.js';
import type { Action } from '../../position/actions.js';
import type { GameEvent } from '../../position/events.js';
import { seatRandom } from '../../random/random.js';
import type { Random } from '../../random/random.js';
import { Translator } from '../../text/translator.js';
import { Violation } from './finding.js';
import type { Finding } from './finding.js';
import { conformanceMessages } from './messages.js';
import { Watched, livelyPick } from './observe.js';

/** One deal under test. It remembers its picks, so that whatever goes wrong can be given a record. */
export class Trial {
  readonly picks: Action[] = [];
  readonly #script: Random;
  #game: Watched | undefined;

  constructor(
    readonly fixture: Fixture,
    readonly seed: number,
    readonly first: number,
  ) {
    this.#script = seatRandom(seed, 0);
  }

  /** The true game, dealt on first use. */
  get game(): Watched {
    if (this.#game) return this.#game;
    const events: GameEvent[] = [];
    const { seed, first } = this;
    const position = this.fixture.prepared.start({ seed, first, live: true, listener: (event) => events.push(event) });
    return (this.#game = new Watched(position, events));
  }

  /** A random pick. The same deal always gets the same ones. */
  nextPick(): Action {
    return livelyPick(this.game.position.actions(), this.#script);
  }

  /** Makes a pick and returns the events that it told. */
  apply(action: Action): GameEvent[] {
    const { events } = this.game;
    const before = events.length;
    this.picks.push(action);
    this.game.apply(action);
    return events.slice(before);
  }

  /** The same deal and picks as a match, as far as they fit. */
  replay(): Match {
    const match = new Match(this.fixture, this.seed, this.first, true);
    try {
      for (const pick of this.picks) match.apply(pick);
    } catch {
      // The game does not repeat, or throws on listing its picks. The match so far is what shows that.
    }
    return match;
  }

  /** Describes a violation, or anything else that was thrown, at the present position. */
  finding(thrown: unknown): Finding {
    const { game, registry } = this.fixture;
    const cause = thrown instanceof PluginError ? thrown.cause : thrown;
    const plugin = thrown instanceof PluginError ? thrown.plugin : game.id;
    const reason = cause instanceof InputError ? cause.detail : cause instanceof Error ? cause.message : String(cause);
    const { kind, detail } =
      thrown instanceof Violation ? thrown : new Violation('exception', 'thrown', { plugin, reason });
    const message = new Translator('en', registry.catalog, conformanceMessages).text(detail);
    const match = this.replay();
    const draft = match.drafted ? this.picks.slice(-match.drafted) : [];
    return { kind, plugin, message, detail, record: match.record(), draft, ...(kind === 'exception' && { cause }) };
  }
}
