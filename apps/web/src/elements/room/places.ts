// What a browser remembers of rooms. Storage may be blocked or full; the site then finds its token in the history.
import type { Localized } from '@peachgarden/engine/text';

const VERSION = 1;
const MOST_PLACES = 30;
const PLACES = 'peachgarden.rooms';
const NAME = 'peachgarden.name';

/** One member's place in a room. Two people who share a browser have one each. */
export interface Place {
  readonly server: string;
  readonly key: string;
  readonly code?: string;
  readonly token: string;
  readonly name: string;
  /** The game's name, since Home does not know a server's plugins. */
  readonly game: Localized;
  readonly others: readonly string[];
}

function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

function write(places: readonly Place[]): void {
  const json = JSON.stringify({ version: VERSION, places: places.slice(0, MOST_PLACES) });
  attempt(() => (places.length ? localStorage.setItem(PLACES, json) : localStorage.removeItem(PLACES)));
}

function read(): Place[] {
  const kept = attempt(() => JSON.parse(localStorage.getItem(PLACES) ?? '') as { version: number; places: Place[] });
  return kept?.version === VERSION ? kept.places : [];
}

/** The places that this browser has on a server, the latest first. */
export function placesOn(server: string): Place[] {
  return read().filter((place) => place.server === server);
}

export function keepPlace(place: Place): void {
  write([place, ...read().filter(({ token }) => token !== place.token)]);
}

export function forgetPlace(token: string): void {
  write(read().filter((place) => place.token !== token));
}

/** The token with which this very tab went in by an invite. Another tab may be another person. */
export function tabToken(invite: string): string | undefined {
  return attempt(() => sessionStorage.getItem(`peachgarden.token ${invite}`)) || undefined;
}

export function keepTabToken(invite: string, token = ''): void {
  attempt(() => sessionStorage.setItem(`peachgarden.token ${invite}`, token));
}

/** The name that was last used in this browser. */
export function lastName(): string {
  return attempt(() => localStorage.getItem(NAME)) ?? '';
}

export function keepName(name: string): void {
  attempt(() => localStorage.setItem(NAME, name));
}
