import type { GameEvent } from '../position/events.js';
import type { Result } from '../position/position.js';
import type { View } from '../position/view.js';
import type { Param } from '../text/message.js';

/** How a match ended: by the rules, or early. */
export interface Outcome extends Result {
  /** A plugin threw, picked illegally or ran past a limit. Nobody wins, and it is not a draw. */
  readonly aborted?: { readonly plugin: string; readonly reason: string };
  /** A seat gave up, and its side lost. */
  readonly forfeit?: { readonly seat: number; readonly reason: string };
}

/** The last lines of a log. */
export function closingEvents({ winners, aborted, forfeit }: Outcome, seats: () => View['seats']): GameEvent[] {
  const type = 'result';
  if (aborted) return [{ type, key: 'match.aborted', params: aborted }];
  const names = seats();
  const named = (seat: number): Param => ({ seat, name: names[seat]?.name ?? seat });
  const result: GameEvent = winners.length
    ? { type, key: 'match.won', params: { winners: winners.map(named) } }
    : { type, key: 'match.drawn' };
  if (!forfeit) return [result];
  return [{ type, key: 'match.forfeited', params: { seat: named(forfeit.seat), reason: forfeit.reason } }, result];
}
