import type { Commands, Update } from '@peachgarden/live/seat';
import type { Score } from '../../protocol.js';
import { HUMAN } from '../../setup.js';
import type { Waiting } from '../base/events.js';

/** A seat's present state, with what the page works out from it. */
export interface Frame extends Update {
  readonly waiting: Waiting;
  /** The seat that this screen calls "you". Where several people share it, there is none. */
  readonly own: number | undefined;
  readonly score: Score;
}

/** What can be done from a seat. */
export interface Controls {
  /** A command that fails shows its cause, and gives undefined. */
  send<Name extends keyof Commands>(
    command: Name,
    ...args: Parameters<Commands[Name]>
  ): Promise<ReturnType<Commands[Name]> | undefined>;
  allows(command: keyof Commands): boolean;
}

/** The frame of a device that all the table's people share. */
export function frameOf(update: Update): Frame {
  const { outcome, ask, handOver, opponents, view, score } = update;
  const first = opponents.indexOf(HUMAN);
  return {
    ...update,
    waiting: outcome ? 'over' : ask ? 'person' : handOver === undefined ? 'bot' : 'hand-over',
    own: first >= 0 && first === opponents.lastIndexOf(HUMAN) ? first : undefined,
    score: { ...score, playing: view.seats.map(({ name }) => name) },
  };
}
