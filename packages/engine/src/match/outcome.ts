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
export function closingEvents({ winners, points, aborted, forfeit }: Outcome, seats: () => View['seats']): GameEvent[] {
  const type = 'result';
  if (aborted) return [{ type, key: 'match.aborted', params: aborted }];
  const names = seats();
  const named = (seat: number): Param => ({ seat, name: names[seat]?.name ?? seat });
  let result: GameEvent = winners.length
    ? { type, key: 'match.won', params: { winners: winners.map(named) } }
    : { type, key: 'match.drawn' };
  if (points?.some(Boolean)) {
    const scores = points.map((gain, seat) => ({
      key: 'match.points',
      params: { seat: named(seat), points: gain > 0 ? `+${gain}` : gain },
    }));
    const { key, params } = result;
    result = { type, key: 'match.scored', params: { result: params ? { key, params } : { key }, scores } };
  }
  if (!forfeit) return [result];
  return [{ type, key: 'match.forfeited', params: { seat: named(forfeit.seat), reason: forfeit.reason } }, result];
}
