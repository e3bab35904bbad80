import { emptyTally } from '../position/tally.js';
import type { Tally } from '../position/tally.js';
import type { Match } from './match.js';

/** The totals of finished matches, as plain data. */
export interface Scoreboard extends Tally {
  games: number;
  /** By seat. Where sides win together, one game counts for several seats. */
  readonly wins: number[];
  /** By seat, once a game that is played for points has been scored. */
  points?: number[];
  draws: number;
  /** Matches that a faulty plugin stopped. */
  aborted: number;
  turns: number;
  decisions: number;
}

/** A scoreboard with no games on it. */
export function emptyScoreboard(seats: number): Scoreboard {
  return {
    games: 0,
    wins: Array.from({ length: seats }, () => 0),
    draws: 0,
    aborted: 0,
    turns: 0,
    decisions: 0,
    ...emptyTally(),
  };
}

/** Adds a match that has ended. */
export function score(board: Scoreboard, match: Match): void {
  const { outcome } = match;
  if (!outcome) throw new Error('A match cannot be scored before it ends.');
  board.games++;
  board.turns += match.turns;
  board.decisions += match.decisions;
  if (outcome.aborted) board.aborted++;
  else if (outcome.winners.length === 0) board.draws++;
  for (const seat of outcome.winners) board.wins[seat] = (board.wins[seat] ?? 0) + 1;
  if (outcome.points) board.points = outcome.points.map((points, seat) => points + (board.points?.[seat] ?? 0));
  match.tally(board);
}
