import { InputError, PASS, applyChoice, onlyPass, resumeMatch } from '@peachgarden/engine';
import type { Choice, Decision, Game, Match, MatchRecord, Param, Registry } from '@peachgarden/engine';
import { rolesOf } from '../learned/sides.js';
import { payoff } from '../search/outcomes.js';
import { Deliberation } from '../strategist/deliberate.js';
import type { Effort } from '../strategist/deliberate.js';
import { Mind } from '../strategist/mind.js';
import { Trial } from '../strategist/trial.js';
import { estimateBySearch } from './estimate.js';
import type { Estimate } from './estimate.js';
import { labelsOf } from './labels.js';

const EFFORT: Effort = { worlds: 8, breadth: 8 };
/** Worlds in which a choice that looks costly is measured again. */
const SECOND_LOOK = 32;
/** A choice that costs less chance than this is no mistake. */
const MIN_COST = 0.02;
const MAX_MISTAKES = 8;

/** A choice that lowered its seat's chance to win, as far as that seat could know. */
export interface Mistake {
  /** Its index in the record's choices. */
  readonly choice: number;
  readonly seat: number;
  /** The picks that were made, and those of the best choice found. */
  readonly played: readonly Param[];
  readonly better: readonly Param[];
  /** The chance to win that it gave up, from 0 to 1. */
  readonly cost: number;
}

/** How a match went. */
export interface Review {
  /** The seats that win together. */
  readonly sides: readonly { readonly name: Param; readonly seats: readonly number[] }[];
  /** Each side's chance with every secret open, after so many of the record's choices and events. */
  readonly points: readonly {
    readonly choices: number;
    readonly events: number;
    readonly chances: readonly number[];
  }[];
  /** Costliest first. */
  readonly mistakes: readonly Mistake[];
}

/** The best choice found, and how much more chance it gives than the one that was made. */
interface Regret {
  readonly better: Estimate['picks'];
  readonly cost: number;
}

function regretByStrategy(decision: Decision, mind: Mind, { picks }: Choice): Regret {
  const worlds = mind.worlds(decision);
  const best = new Deliberation(worlds, EFFORT, decision.random, () => false).rank()[0] as Trial;
  const better = best.picks;
  if (best.lead(worlds.run(new Trial(picks), best.values.length)).mean < MIN_COST) return { better, cost: 0 };
  // The best of many looks better than it is in the worlds that chose it.
  const fresh = mind.worlds(decision);
  const lead = fresh.run(new Trial(better), SECOND_LOOK).lead(fresh.run(new Trial(picks), SECOND_LOOK));
  return { better, cost: lead.mean > 2 * lead.error ? lead.mean : 0 };
}

/** Follows a match choice by choice. */
class Reviewer {
  readonly sides: Review['sides'][number][] = [];
  readonly points: Review['points'][number][] = [];
  readonly #costly: (Mistake & { readonly turn: number })[] = [];
  readonly #minds: (Mind | undefined)[] = [];
  #events = 0;

  constructor(
    private readonly game: Game,
    private readonly match: Match,
    names: readonly Param[],
    /** The same match once its set-up has given any roles. */
    begun: Match,
  ) {
    const position = begun.fork();
    const roles = rolesOf(position);
    const mind = roles.length && !position.result ? new Mind(game, begun.decision().imagine()) : undefined;
    const sideOf = [...(mind?.model.glance(position).sideOf ?? [])];
    for (const side of new Set(sideOf)) {
      const seats = names.map((_, seat) => seat).filter((seat) => sideOf[seat] === side);
      const name = [...new Set(seats.map((seat) => roles[seat]))].sort().map((role) => ({ key: `role.${role}.name` }));
      this.sides.push({ name, seats });
    }
    if (!sideOf.length) this.sides.push(...names.map((name, seat) => ({ name, seats: [seat] })));
  }

  get mistakes(): Mistake[] {
    // A play that was put off is no mistake if it was made later, so only a turn's worst counts for each seat.
    return this.#costly
      .toSorted((a, b) => b.cost - a.cost)
      .filter((one, place, all) => all.findIndex(({ seat, turn }) => seat === one.seat && turn === one.turn) === place)
      .slice(0, MAX_MISTAKES)
      .map(({ choice, seat, played, better, cost }) => ({ choice, seat, played, better, cost }));
  }

  /** Looks at the position after `index` choices, and at the choice that was made there, if any. */
  look(index: number, choice: Choice | undefined): void {
    const { match } = this;
    const position = match.fork();
    const { outcome, toMove: seat } = match;
    if (outcome) return outcome.aborted ? undefined : this.#plot(index, (one) => payoff(outcome, one));
    const decision = match.decision();
    let regret: Regret | undefined;
    if (position.features) {
      const mind = this.#mind(seat);
      if (position.quiet) this.#plot(index, (one) => mind.model.chance(position, one, false));
      if (choice && match.turns > 0) regret = regretByStrategy(decision, mind, choice);
    } else {
      const estimates = estimateBySearch(decision, decision.imagine());
      const { picks: better, chance } = estimates[0] as Estimate;
      const played = estimates.find(({ picks }) => picks[0] === choice?.picks[0]);
      this.#plot(index, (one) => (one === seat ? chance : (1 - chance) / (this.sides.length - 1)));
      regret = played && { better, cost: chance - played.chance };
    }
    if (!choice || !regret || regret.cost < MIN_COST) return;
    const [played, better] = [labelsOf(position, choice.picks), labelsOf(position, regret.better)];
    this.#costly.push({ choice: index, seat, played, better, cost: regret.cost, turn: match.turns });
  }

  #plot(choices: number, chanceOf: (seat: number) => number): void {
    this.#events += this.match.events('public', this.#events).length;
    const chances = this.sides.map(({ seats }) => chanceOf(seats[0] as number));
    this.points.push({ choices, events: this.#events, chances });
  }

  #mind(seat: number): Mind {
    if (this.#minds[seat]?.provisional) this.#minds[seat] = undefined;
    return (this.#minds[seat] ??= new Mind(this.game, this.match.decision().imagine()));
  }
}

/** How many of a record's choices still fit the rules. */
function playable(match: Match, choices: readonly Choice[]): number {
  for (const [index, choice] of choices.entries()) {
    try {
      applyChoice(match, choice, index + 1);
    } catch (error) {
      if (error instanceof InputError) return index;
      throw error;
    }
  }
  return choices.length;
}

/**
 * Each side's chances over a recorded match, and the choices that cost most. A record that no longer replays is
 * reviewed as far as it does. `onProgress` may return a promise, to let other work run between choices. With
 * `mistakes: false` it gives only the chances, in a fraction of the time.
 */
export async function review(
  registry: Registry,
  record: MatchRecord,
  {
    onProgress,
    mistakes = true,
  }: { readonly mistakes?: boolean; readonly onProgress?: (done: number, total: number) => unknown } = {},
): Promise<Review> {
  const deal = (): Match => resumeMatch(registry, record, { choices: 0 });
  const choices = record.choices.slice(0, playable(deal(), record.choices));
  const match = deal();
  const names = match.view('public').seats.map(({ name }) => name);
  const begun = deal();
  for (const [index, choice] of choices.entries()) {
    if (begun.turns > 0 || !begun.fork().features) break;
    applyChoice(begun, choice, index + 1);
  }
  const reviewer = new Reviewer(registry.game(record.game), match, names, begun);
  for (let index = 0; index <= choices.length; index++) {
    while (onlyPass(match.actions())) match.apply(PASS);
    const choice = choices[index];
    reviewer.look(index, mistakes ? choice : undefined);
    if (choice) applyChoice(match, choice, index + 1);
    await onProgress?.(index, choices.length);
  }
  return { sides: reviewer.sides, points: reviewer.points, mistakes: reviewer.mistakes };
}
