import { PASS, imagine, parseCardName } from '@peachgarden/engine';
import type { Action, Position, Random } from '@peachgarden/engine';
import type { Model } from '../learned/model.js';
import { rolesOf } from '../learned/sides.js';
import { unlikePicks } from '../search/unlike.js';
import { Calls } from '../strategist/calls.js';
import { aimedAt } from '../strategist/candidates.js';
import type { Picks } from '../strategist/candidates.js';
import { Deliberation } from '../strategist/deliberate.js';
import type { Effort } from '../strategist/deliberate.js';
import type { Trial } from '../strategist/trial.js';
import { OPEN_COMPANY } from '../strategist/trust.js';
import { Worlds } from '../strategist/worlds.js';

/** Many rough games teach more than a few careful ones. */
const EFFORT: Effort = { worlds: 1, breadth: 3 };
/** With one world there is no check for plays that only burn a card, so these players are less keen to spend one. */
const TEMPO = 0.15;
/** How often an optional skill is decided by lot, so that both answers are seen. */
const CURIOSITY = 0.1;
/** Self-play keeps no events to read hands from, so after the first round it takes each for what a play left over. */
const PLAYED_HAND = { fresh: 0, kept: true, lacks: [] };
const HONESTY = 0.75;
/** A turn ends after this many plays, since a learner does not notice that it is going round in circles. */
const MAX_PLAYS = 40;

/** Plays every seat of one game, fast. They know one another's roles, which keeps the lesson about cards, but no hands. */
export class Learner {
  #roles: readonly string[] | undefined;
  #calls: Calls;
  /** The first picks that were not worth making in this turn, and whether each had a target. */
  #turn = { number: 0, plays: 0, rejected: new Map<Action, boolean>() };

  constructor(
    private readonly game: Position,
    private readonly model: Model,
    private readonly random: Random,
  ) {
    this.#calls = new Calls(game, []);
  }

  /** Makes one choice. */
  choose(): void {
    const { game } = this;
    if (game.quiet) this.#calls = new Calls(game, []);
    for (const pick of this.#choice()) {
      this.#calls.follow(game, pick);
      game.apply(pick);
    }
  }

  #choice(): Picks {
    const { game, random } = this;
    const { traits, turns } = game;
    const actions = game.actions();
    const first = actions[0] as Action;
    // Choices made in the set-up, such as whom to play as, are by lot, so that every one is tried as often.
    if (actions.length === 1 || turns === 0 || (traits?.offer && random.fraction() < CURIOSITY))
      return [random.pick(actions)];
    if (traits?.demanded && !game.drafted && parseCardName(first) && !this.#calls.open(game)) return [first];
    const search = this.#search();
    return traits?.play && game.quiet && actions.includes(PASS)
      ? this.#play(search)
      : (search.rank()[0] as Trial).picks;
  }

  /** The first play that gains, which takes far fewer tries than finding the best. */
  #play(search: Deliberation): Picks {
    const { game } = this;
    if (this.#turn.number !== game.turns) this.#turn = { number: game.turns, plays: 0, rejected: new Map() };
    const { rejected } = this.#turn;
    if (this.#turn.plays++ >= MAX_PLAYS) return [PASS];
    for (const first of unlikePicks(game)) {
      if (first === PASS || rejected.has(first)) continue;
      const [best, next] = search.rank(game.actions().filter((other) => other !== first && other !== PASS)) as [
        Trial,
        Trial?,
      ];
      if (best.picks[0] === PASS) {
        rejected.set(first, aimedAt(next?.picks ?? []).length > 0);
        continue;
      }
      // A play with no target may have brought others within reach.
      if (!aimedAt(best.picks).length) for (const [pick, aimed] of rejected) if (aimed) rejected.delete(pick);
      return best.picks;
    }
    return [PASS];
  }

  #search(): Deliberation {
    const { game, model, random } = this;
    const seat = game.toMove;
    const roles = (this.#roles ??= rolesOf(game));
    const deal = (): Position => {
      const hands = roles.map(() => (game.turns > roles.length ? PLAYED_HAND : undefined));
      return imagine(game, seat, random, {
        honest: random.fraction() < HONESTY,
        ...(roles.length && { roles, hands }),
      });
    };
    return new Deliberation(new Worlds(model, seat, deal, random, OPEN_COMPANY, TEMPO), EFFORT, random, () => false);
  }
}
