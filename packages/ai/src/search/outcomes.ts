import { InputError } from '@peachgarden/engine';
import type { Action, Position, Result } from '@peachgarden/engine';

/** What a result is worth to a seat: 1 for a win, a half for a draw, 0 for a loss. */
export function payoff({ winners }: Result, seat: number): number {
  if (winners.length === 1) return winners[0] === seat ? 1 : 0;
  return winners.length ? Number(winners.includes(seat)) : 0.5;
}

/** The picks worth searching, each once. */
export function searchActions(position: Position): readonly Action[] {
  const actions = position.searchActions?.() ?? [...new Set(position.actions())];
  if (actions.length === 0 && !position.result) throw new InputError('error.game.stuck');
  return actions;
}

/** Tells whether a time limit, counted from now, has passed. With no limit it never reads the clock. */
export function deadline(milliseconds: number | undefined): () => boolean {
  if (milliseconds === undefined) return () => false;
  const end = Date.now() + milliseconds;
  return () => Date.now() >= end;
}

/** No search looks more picks ahead than this, so a game that can repeat itself cannot overflow the stack. */
export const MAX_DEPTH = 400;
