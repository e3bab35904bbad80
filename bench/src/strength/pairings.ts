import { Series, createRegistry } from 'peachgarden';
import type { Match, MatchConfig, Outcome, TableView } from 'peachgarden';
import { yardstickPack } from './yardstick/opponent.js';

/** The shipped weights were trained with seed 1, and the opponents were tuned on seeds below 100, by `STRENGTH_SEED`. */
export const SEED = Number(process.env.STRENGTH_SEED) || 20_260_001;

/** The built-in packs and the yardstick. */
export const registry = createRegistry(yardstickPack);

/** Plays a match between synchronous opponents. A fault must not pass for a loss. */
export function finish(match: Match): Outcome {
  const outcome = match.play() as Outcome;
  if (match.fault) throw match.fault;
  return outcome;
}

/** One opponent's game in one seat. */
export interface Seated {
  readonly role: string | undefined;
  readonly won: number;
  readonly lost: number;
}

function seated(match: Match, seat: number): Seated {
  const { winners } = finish(match);
  const won = Number(winners.includes(seat));
  const { role } = (match.view('all') as TableView).seats[seat] ?? {};
  return { role, won, lost: Number(winners.length > 0) - won };
}

/** Who meets whom, and how often. */
export interface Pairing extends Pick<MatchConfig, 'game' | 'options' | 'seed'> {
  readonly hero: string;
  /** Fills every other seat. */
  readonly field: string;
  readonly seats: number;
  readonly deals: number;
}

function seriesFor({ game, options, seed = SEED, hero, field, seats }: Pairing, heroSeat: number): Series {
  const opponents = Array.from({ length: seats }, (_, seat) => (seat === heroSeat ? hero : field));
  return new Series(registry, { game, options, opponents, seed });
}

/** Plays each deal once with the hero in each seat, and gives its games by deal. */
export function rotate(pairing: Pairing): Seated[][] {
  const series = Array.from({ length: pairing.seats }, (_, seat) => seriesFor(pairing, seat));
  return Array.from({ length: pairing.deals }, (_, deal) =>
    series.map((one, seat) => seated(one.match(deal, { record: false }), seat)),
  );
}

/** The same deals with the field in every seat: how it fares where the hero sat. */
export function baseline(pairing: Pairing): Seated[][] {
  const series = seriesFor(pairing, -1);
  return Array.from({ length: pairing.deals }, (_, deal) => {
    const match = series.match(deal, { record: false });
    return series.seats.map((_, seat) => seated(match, seat));
  });
}
