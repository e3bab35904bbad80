import type { Score, Setup } from '../protocol.js';
import { fromQuery, toQuery } from '../setup.js';

const SCREENS = ['home', 'set-up', 'play', 'cards', 'replay', 'learn', 'friends', 'room', 'workshop'] as const;

/** One of the site's screens. */
export type Screen = (typeof SCREENS)[number];

/** What a history entry keeps that does not belong in a link. */
export interface Visit {
  /** The save that this tab is writing. */
  readonly save?: string;
  /** Deal afresh, even if this set-up has been played before. */
  readonly fresh?: boolean;
  /** The record that is being replayed. */
  readonly record?: string | File | Uint8Array;
  /** The step at which it opens. */
  readonly step?: number;
  /** The series that has just been ended. */
  readonly ended?: { readonly game: string; readonly score: Score };
  /** This entry led to a series that is over. */
  readonly gone?: boolean;
  /** Leads to this tab's place in a room. It is kept out of the address, which people share. */
  readonly token?: string;
}

/** Where the visitor is. It lives in the fragment, so the site needs nothing of its host and works from any path. */
export interface Route extends Visit {
  readonly screen: Screen;
  readonly setup: Setup;
  /** A room's key, or its short code. On the screen `learn`, a lesson's key. */
  readonly room?: string;
}

/** The address of a screen. */
export function href(screen: Screen, setup?: Setup): string {
  return `#/${screen === 'home' ? '' : screen}${setup ? `?${toQuery(setup)}` : ''}`;
}

/** The address of a room. */
export function roomHref(room: string): string {
  return `#/room/${room}`;
}

/** The server that this page came from, with whatever path it is under. */
export function ownServer(): string {
  return new URL('.', location.href).href;
}

/** The route of the current history entry. */
export function currentRoute(): Route {
  const [, path = '', query = ''] = /^#\/([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
  const [name, room, token] = path.split('/');
  const screen = SCREENS.find((each) => each === name) ?? 'home';
  return { ...(history.state as Visit | null), ...(token && { token }), screen, room, setup: fromQuery(query) };
}

/** Goes to an address, as a new history entry or in place of this one. */
export function go(address: string, visit: Visit = {}, replace = false): void {
  history[replace ? 'replaceState' : 'pushState'](visit, '', address);
  dispatchEvent(new PopStateEvent('popstate'));
}

/** Changes this history entry without leaving the screen. */
export function amend(address: string, visit: Visit = {}): void {
  try {
    history.replaceState(visit, '', address);
  } catch {
    // Browsers limit how often this may be done, and how much it may hold. The screen itself is unharmed.
  }
}
