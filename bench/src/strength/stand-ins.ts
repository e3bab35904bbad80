import type { Action, Game, Match, Outcome, Registry, Strategy, TableView } from 'peachgarden';
import { finish } from './pairings.js';

/** Picks in place of the seated opponent, or gives undefined to leave the pick to it. */
export type StandIn = () => Action | undefined;

/** Plays a match to its end, asking a stand-in before each pick. */
export function playWith(match: Match, standIn: StandIn): Outcome {
  while (!match.outcome) {
    const pick = standIn();
    if (pick === undefined) void match.step();
    else match.apply(pick);
  }
  return finish(match);
}

/** A synchronous opponent with no settings, for any seat of a match in which it is not seated. */
export function unseated(registry: Registry, opponent: string, game: Game, match: Match): () => Action {
  const strategies: Strategy[] = [];
  const seats = match.view('public').seats.length;
  return () => {
    const { toMove: seat } = match;
    const [only, second] = match.actions();
    if (only && !second) return only;
    strategies[seat] ??= registry.opponent(opponent).create({ seat, seats, game, settings: {} });
    return strategies[seat].choose(match.decision()) as Action;
  };
}

/** The seats that have one of some roles. */
export function seatsAs(match: Match, roles: readonly string[]): number[] {
  return (match.view('all') as TableView).seats.flatMap(({ role = '' }, seat) => (roles.includes(role) ? [seat] : []));
}
