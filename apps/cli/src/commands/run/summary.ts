import type { Scoreboard, Series } from '@peachgarden/engine';

/** Counts by id, in an order that does not depend on which game first met each. */
function sorted<T>(counts: Readonly<Record<string, T>>): Record<string, T> {
  return Object.fromEntries(Object.entries(counts).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** What `run --json` prints. Scripts depend on these fields. */
export function summary(series: Series, board: Scoreboard, seconds: number): object {
  const any = (counts: object): boolean => Object.keys(counts).length > 0;
  return {
    game: series.game.id,
    seed: series.seed,
    games: board.games,
    starter: series.starter,
    seats: series.opponents.map((opponent, seat) => ({
      opponent,
      wins: board.wins[seat],
      points: board.points?.[seat],
    })),
    draws: board.draws,
    aborted: board.aborted,
    meanTurns: board.turns / board.games,
    decisions: board.decisions,
    seconds,
    cardsUsed: sorted(board.cardsUsed),
    skillsUsed: sorted(board.skillsUsed),
    ...(any(board.roles) && { roles: sorted(board.roles), generals: sorted(board.generals) }),
  };
}
