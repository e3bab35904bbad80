import type { Message } from '../text/message.js';

/** Whose eyes to look through: a seat's (numbered from 0), an onlooker's, or with every secret open. */
export type Viewer = number | 'public' | 'all';

/** Something that happened, as anyone may know it, with a fuller version for the seats that saw more. */
export interface GameEvent extends Message {
  readonly secret?: Message & { readonly seats: readonly number[] };
}

/** Receives a position's events as they happen. */
export type Listener = (event: GameEvent) => void;

/** The version of an event that a viewer may know. */
export function eventFor({ key, params, secret }: GameEvent, viewer: Viewer): Message {
  const told = secret && (viewer === 'all' || (viewer !== 'public' && secret.seats.includes(viewer)));
  const seen = told ? secret : { key, params };
  return seen.params ? { key: seen.key, params: seen.params } : { key: seen.key };
}
