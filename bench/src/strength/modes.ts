import { Series } from 'peachgarden';
import type { Match } from 'peachgarden';
import { SEED, registry } from './pairings.js';
import { playWith, seatsAs, unseated } from './stand-ins.js';

/** The games with open sides. */
export const MODES = ['teams', 'landlord', 'gauntlet'] as const;
type Mode = (typeof MODES)[number];

/** The seats of each side, once they are settled. */
const SIDES: Readonly<Record<Mode, (match: Match) => number[][]>> = {
  teams: (match) => [seatsAs(match, ['dragon']), seatsAs(match, ['tiger'])],
  landlord: (match) => [seatsAs(match, ['landlord']), seatsAs(match, ['peasant'])],
  gauntlet: () => [[0], [1]],
};

const seriesOf = (game: Mode, hero: string): Series => new Series(registry, { game, opponents: [hero], seed: SEED });

/** By deal: whether the hero wins as each side in turn, against `eager`, who also makes every bid. */
export function againstEager(game: Mode, hero: string, deals: number): number[][] {
  const series = seriesOf(game, hero);
  return Array.from({ length: deals }, (_, deal) =>
    [0, 1].map((side) => {
      const match = series.match(deal);
      const eager = unseated(registry, 'eager', series.game, match);
      let heroes: number[] = [];
      const { winners } = playWith(match, () => {
        if (!heroes.length) heroes = SIDES[game](match)[side] ?? [];
        return heroes.includes(match.toMove) ? undefined : eager();
      });
      return Number(heroes.some((seat) => winners.includes(seat)));
    }),
  );
}

/**
 * At a table of the hero, each seat in turn answers some prompts at random. By deal: how much more each seat scores
 * when it does not, in the game's points if it has any, and otherwise in wins.
 */
export function overRandom(game: Mode, prompts: readonly string[], hero: string, deals: number): number[][] {
  const series = seriesOf(game, hero);
  const scores = (deal: number, careless: number): readonly number[] => {
    const match = series.match(deal);
    const random = unseated(registry, 'random', series.game, match);
    const { winners, points } = playWith(match, () =>
      match.toMove === careless && prompts.includes(match.prompt) ? random() : undefined,
    );
    return points ?? series.seats.map((_, seat) => Number(winners.includes(seat)));
  };
  return Array.from({ length: deals }, (_, deal) =>
    scores(deal, -1).map((score, seat) => score - (scores(deal, seat)[seat] ?? 0)),
  );
}
