import { eventFor, wordingOf } from '../position/events.js';
import type { GameEvent, SeenEvent, Viewer } from '../position/events.js';
import type { SeatParam } from '../text/message.js';
import type { MatchRecord } from './format.js';

/** An event as a record holds it. Its type follows again from a replay. */
export function storedEvent({ secret, ...open }: GameEvent): GameEvent {
  return { ...wordingOf(open), ...(secret && { secret: { ...wordingOf(secret), seats: secret.seats } }) };
}

/** A record's own log, whether or not it replays. Only the lines that give a log its layout get their type back. */
export function storedLog({ events }: MatchRecord, viewer: Viewer): SeenEvent[] {
  return events.map((event) => {
    const line = eventFor(event, viewer);
    const { key, params } = line;
    if (key.startsWith('match.')) return { type: key === 'match.move' ? 'pick' : 'result', key, params };
    if (key !== 'rules.turn') return line;
    return { ...params, type: 'turn', by: (params?.by as SeatParam | undefined)?.seat, key, params } as SeenEvent;
  });
}
