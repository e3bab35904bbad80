import type { Action, CardView, Message, Outcome, Viewer } from '@peachgarden/engine';
import type { Score, Setup, Speed } from '../../protocol.js';

/** What a game is waiting for. `others` are people on other devices. */
export type Waiting = 'person' | 'others' | 'bot' | 'hand-over' | 'over';

/** The `detail` of each event that the elements fire. All of them bubble, and cross shadow roots. */
export interface PeachEvents {
  /** A pick was made. First, `back` of the drafted picks are taken back; without an `action`, that is all. */
  'pg-pick': { readonly action?: Action; readonly back: number };
  /** A card of a hand was pressed. */
  'pg-card': { readonly card: CardView; readonly index: number };
  /** The person passes on every further prompt to respond to this card. */
  'pg-mute': null;
  /** The person marked the role that they suspect, or cleared the mark. */
  'pg-mark': { readonly seat: number; readonly role?: string };
  /** A series was opened or its set-up changed. `save` resumes it. */
  'pg-start': { readonly setup: Setup; readonly save: string };
  /** The match moved on. `events` are the new lines of the viewer's log. */
  'pg-change': { readonly events: readonly Message[]; readonly waiting: Waiting };
  /** A round ended. */
  'pg-end': { readonly outcome: Outcome; readonly score: Score };
  /** The series was ended. Unless this is prevented, a new one is dealt. */
  'pg-quit': { readonly game: string; readonly score: Score };
  /** The person asked for a finished round's replay, from any `step`. Unless this is prevented, it opens in place. */
  'pg-replay': { readonly record: string; readonly step?: number };
  /** The person chose another speed. */
  'pg-speed': { readonly speed: Speed };
  /** A replay opened a record. This is its text, or the bytes of its file. */
  'pg-open': { readonly record: string | Uint8Array };
  /** A replay moved to another step, or another viewer. */
  'pg-seek': { readonly step: number; readonly viewer: Viewer };
  /** An attribute, a pack or a record is wrong. The message is also shown in place. */
  'pg-error': { readonly message: string };
}

/** One of the elements' events. */
export type PeachEvent<Name extends keyof PeachEvents> = CustomEvent<PeachEvents[Name]>;

type EventMap = { [Name in keyof PeachEvents]: PeachEvent<Name> };

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- it merges into the DOM's own interface
  interface GlobalEventHandlersEventMap extends EventMap {}
}
