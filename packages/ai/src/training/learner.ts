import { PASS, imagine, parseCardName } from '@peachgarden/engine';
import type { Action, Position, Random } from '@peachgarden/engine';
import { spendsCard } from '../eager.js';
import type { Model } from '../learned/model.js';
import { rolesOf } from '../learned/sides.js';
import { unlikePicks } from '../search/unlike.js';
import { Calls } from '../strategist/calls.js';
import { aimedAt } from '../strategist/candidates.js';
import type { Picks } from '../strategist/candidates.js';
import { Deliberation } from '../strategist/deliberate.js';
import type { Effort } from '../strategist/deliberate.js';
import { Trial } from '../strategist/trial.js';
import { OPEN_COMPANY } from '../strategist/trust.js';
import { Worlds } from '../strategist/worlds.js';
import type { Leanings } from '../strategist/worlds.js';

/** Many rough games teach more than a few careful ones. */
const EFFORT: Effort = { worlds: 1, breadth: 3 };
/** With one world there is no check for plays that only burn a card, so these players have no zeal to spend one. */
const LEANINGS: Leanings = { company: OPEN_COMPANY, duds: [], zeal: 0 };
/** How often an optional skill is decided by lot, or a mark that seems worthless is made, so that its worth is seen. */
const CURIOSITY = 0.1;
/** How often a play is left unmade for a turn, so that the worth of keeping any card is seen. */
const THRIFT = 0.03;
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

  /** Makes the open choice. */
  make(picks: Picks): void {
    const { game } = this;
    for (const pick of picks) {
      this.#calls.follow(game, pick);
      game.apply(pick);
    }
  }

  /** What the seat to move would do. */
  choose(): Picks {
    const { game, random } = this;
    if (game.quiet) this.#calls = new Calls(game, []);
    const { traits, turns } = game;
    const actions = game.actions();
    const first = actions[0] as Action;
    // Choices made in the set-up, such as whom to play as, are by lot, so that every one is tried as often.
    if (actions.length === 1 || turns === 0 || (traits?.offer && random.fraction() < CURIOSITY))
      return [random.pick(actions)];
    if (traits?.demanded && !game.drafted && parseCardName(first) && !this.#calls.open(game)) return [first];
    const worlds = this.#worlds();
    const search = new Deliberation(worlds, EFFORT, random, () => false);
    if (traits?.play && game.quiet && actions.includes(PASS)) return this.#play(worlds, search);
    const [best, next] = search.rank() as [Trial, Trial?];
    return (next && best.picks[0] === PASS && this.#ventures(worlds, next, best) ? next : best).picks;
  }

  /** The first play that gains, which takes far fewer tries than finding the best. */
  #play(worlds: Worlds, search: Deliberation): Picks {
    const { game, random } = this;
    if (this.#turn.number !== game.turns) this.#turn = { number: game.turns, plays: 0, rejected: new Map() };
    const { rejected } = this.#turn;
    if (this.#turn.plays++ >= MAX_PLAYS) return [PASS];
    for (const first of unlikePicks(game)) {
      if (first === PASS || rejected.has(first)) continue;
      const others = game.actions().filter((other) => other !== first && other !== PASS);
      const [top, next] = (random.fraction() < THRIFT ? [new Trial([PASS])] : search.rank(others)) as [Trial, Trial?];
      const best = top.picks[0] === PASS && next && this.#ventures(worlds, next, top) ? next : top;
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

  /** Whether to make a choice that looks no better than passing, for something that it leaves behind. */
  #ventures(worlds: Worlds, trial: Trial, pass: Trial): boolean {
    const { picks } = trial;
    if (this.random.fraction() < CURIOSITY && worlds.differ('lasting', [picks], [pass.picks], 1)) return true;
    const aimedCard = aimedAt(picks).length > 0 && spendsCard(picks[0] as Action);
    if (aimedCard || this.game.traits?.response || !worlds.differ('passing', [picks], [pass.picks], 1)) return false;
    const outcome = (one: Trial): number => worlds.run(new Trial(one.picks, [], 'turn'), 1).mean(1);
    return outcome(trial) > outcome(pass);
  }

  #worlds(): Worlds {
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
    return new Worlds(model, seat, deal, random, LEANINGS);
  }
}
