import { Random } from '@peachgarden/engine';
import type { Action, Decision, Game, Position, Weights } from '@peachgarden/engine';
import { Model } from '../learned/model.js';
import { discoverSides, rolesOf } from '../learned/sides.js';
import { untrained } from '../learned/weights.js';
import type { Belief } from '../roles/belief.js';
import { HandReader } from '../roles/hands.js';
import { RoleReader } from '../roles/reader.js';
import { Worlds } from './worlds.js';
import { OPEN_COMPANY, companyOf } from './trust.js';

/** The most games played out to find the sides of a game that ships no weights. */
const SCOUTING_GAMES = 40;

/** Steps of this size round a circle leave every run of points evenly spread. */
const GOLDEN = 0.618033988749895;

/** The evaluation gives a card that is about to be discarded a little worth, which must not keep it from being used. */
const ZEAL = 0.1;

/** What one seat has made of its match so far: how to value a position, and who is on which side. */
export class Mind {
  readonly model: Model;
  /** It was made during a set-up that may yet give roles, so it serves for one choice only. */
  readonly provisional: boolean;
  /** Absent unless some role is hidden. */
  readonly #reader: RoleReader | undefined;
  readonly #hands = new HandReader();
  #read = 0;

  /** `world` is one that the seat has imagined. Without `weights` it goes by the game's own guesses. */
  constructor(game: Game, world: Position, weights = game.weights) {
    this.model = Model.of(weights ?? Mind.#guess(game, world));
    const roles = rolesOf(world).length > 0;
    const view = roles ? world.view('public') : undefined;
    const hidden = view?.shape === 'table' && view.seats.some(({ role }) => role === undefined);
    this.provisional = !roles && world.turns === 0;
    this.#reader = hidden ? new RoleReader(this.model) : undefined;
  }

  static #guess(game: Game, world: Position): Weights {
    const random = new Random(0);
    function* games(): Generator<Position> {
      for (let played = 0; played < SCOUTING_GAMES; played++)
        yield world.imagine?.(world.toMove, random) ?? world.fork();
    }
    return untrained(game.id, discoverSides(games(), random));
  }

  /** What the seat believes of the roles, in a game that hides them. */
  belief(decision: Decision): Belief | undefined {
    return this.#reader?.read(decision);
  }

  /** Fresh worlds for one choice, with the roles and the hands dealt as the seat believes them to be. */
  worlds(decision: Decision, duds: readonly Action[] = []): Worlds {
    const { random, seat } = decision;
    const belief = this.belief(decision);
    const start = random.fraction();
    const events = decision.events(this.#read);
    this.#read += events.length;
    for (const event of events) this.#hands.read(event);
    const { hands, honesty } = this.#hands;
    const imagine = (number: number): Position => {
      const point = (start + number * GOLDEN) % 1;
      const honest = (start + number * Math.SQRT2) % 1 < honesty;
      return decision.imagine(random, { hands, honest, ...(belief && { roles: belief.at(point) }) });
    };
    const company = belief ? companyOf(this.model, belief, seat) : OPEN_COMPANY;
    return new Worlds(this.model, seat, imagine, random, { company, duds, zeal: ZEAL });
  }
}
