import type { Action, Message, Position } from '@peachgarden/engine';
import type { Suggestion } from './advise.js';
import type { Estimate } from './estimate.js';
import { labelsOf } from './labels.js';

function after(position: Position, action: Action): Position {
  const next = position.fork();
  next.apply(action);
  return next;
}

/** The moves with which the seat to move wins on the spot. */
function winningMoves(position: Position): Action[] {
  if (position.result) return [];
  return position.actions().filter((move) => after(position, move).result?.winners.includes(position.toMove));
}

/** Says what a search has proven of the best move in a game without secrets, if anything. `ranked` has every move. */
export function explainProof(position: Position, [best, ...rest]: readonly Estimate[]): Message | undefined {
  const seat = position.toMove;
  const played = ({ picks }: Estimate): Position => picks.reduce(after, position);
  if (!best) return undefined;
  if (best.certain === 'loss') return { key: 'coach.lost' };
  if (best.certain === 'win') {
    const next = played(best);
    if (next.result) return { key: 'coach.wins' };
    const unstoppable = next.actions().every((reply) => {
      const then = after(next, reply);
      return then.toMove === seat && winningMoves(then).length > 0;
    });
    return { key: unstoppable ? 'coach.wins-next' : 'coach.forces' };
  }
  const losing = rest.filter(({ certain }) => certain === 'loss');
  if (losing.length > 0 && losing.length === rest.length) {
    const next = played(losing[0] as Estimate);
    const [threat] = next.toMove === seat ? [] : winningMoves(next);
    const stops = threat !== undefined && !winningMoves(played(best)).includes(threat);
    return stops ? { key: 'coach.blocks', params: { threat: labelsOf(next, [threat]) } } : { key: 'coach.only' };
  }
  const safe = { key: best.certain ? 'coach.ties' : 'coach.playouts', params: { times: Math.round(10 * best.chance) } };
  return losing.length ? { key: 'coach.avoids', params: { safe, count: losing.length } } : safe;
}

/** Says how far the best choice is ahead, where nothing more telling is known of it. */
export function explainLead([best, next]: readonly Pick<Suggestion, 'chance' | 'labels'>[]): Message {
  if (!best || !next) return { key: 'coach.alone' };
  const points = Math.round(100 * (best.chance - next.chance));
  return { key: points ? 'coach.leads' : 'coach.level', params: { points, next: next.labels } };
}
