import type { Message } from '../text/message.js';
import type { TableEvent } from './table-events.js';

/** Whose eyes to look through: a seat's (numbered from 0), an onlooker's, or with every secret open. */
export type Viewer = number | 'public' | 'all';

/**
 * An event as one viewer knows it: its wording, for a `Translator`, and what happened, for a program to read by `type`.
 * A match adds a `pick` for each move of a game that tells no events, and the `result`. A game's own lines have no type.
 */
export type SeenEvent = Message & (TableEvent | { readonly type?: 'pick' | 'result' });

/** Something that happened, as anyone may know it, with a fuller version for the seats that saw more. */
export type GameEvent = SeenEvent & { readonly secret?: SeenEvent & { readonly seats: readonly number[] } };

/** Receives a position's events as they happen. */
export type Listener = (event: GameEvent) => void;

/** The version of an event that a viewer may know. */
export function eventFor({ secret, ...open }: GameEvent, viewer: Viewer): SeenEvent {
  if (!secret) return open;
  const { seats, ...full } = secret;
  return viewer === 'all' || (viewer !== 'public' && seats.includes(viewer)) ? full : open;
}

/** An event's wording alone, which is what records store and outside programs are sent. */
export function wordingOf({ key, params }: Message): Message {
  return params ? { key, params } : { key };
}
