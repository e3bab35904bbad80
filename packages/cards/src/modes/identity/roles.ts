import { InputError } from '@peachgarden/engine';
import type { Seat } from '@peachgarden/kingdoms';
import { identityMessages } from './text.js';

/** The roles of the game. */
export const ROLES = ['lord', 'loyalist', 'rebel', 'renegade'] as const;

/** What a seat must do to win. */
export type Role = (typeof ROLES)[number];

export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 8;

/** A table of n players has the first n of these. */
const JOINING: readonly Role[] = ['lord', 'rebel', 'renegade', 'loyalist', 'rebel', 'rebel', 'loyalist', 'rebel'];

/** The roles that are left to deal at a table, once those that an option fixes are set aside. */
export function unfixedRoles(players: number, fixed: readonly string[]): Role[] {
  const all = JOINING.slice(0, players);
  return ROLES.flatMap((role) => {
    const count = all.filter((other) => other === role).length;
    const given = fixed.filter((other) => other === role).length;
    if (given > count) throw new InputError('error.identity.roles', { role, players, count, given }, identityMessages);
    return new Array<Role>(count - given).fill(role);
  });
}

const sideOf = ({ role }: Seat): string | undefined => (role === 'loyalist' ? 'lord' : role);

/** Whether two seats win together. */
export function allied(a: Seat, b: Seat): boolean {
  return sideOf(a) === sideOf(b);
}

/** The side that has won, if the game is over. Its dead members win too. */
export function victors(
  seats: readonly Seat[],
  living = seats.filter((seat) => seat.alive),
): { readonly side: Role; readonly seats: Seat[] } | undefined {
  const lordLives = living.some((seat) => seat.role === 'lord');
  if (lordLives && living.some((seat) => sideOf(seat) !== 'lord')) return undefined;
  const side = lordLives ? 'lord' : living.length === 1 && living[0]?.role === 'renegade' ? 'renegade' : 'rebel';
  return { side, seats: seats.filter((seat) => sideOf(seat) === side) };
}

/** A seat that gives up takes its whole side out of the game. If the lord still stands then, his side wins. */
export function victorsByForfeit(seats: readonly Seat[], loser: Seat): Seat[] {
  const standing = seats.filter((seat) => seat.alive && !allied(seat, loser));
  return victors(seats, standing)?.seats ?? seats.filter((seat) => sideOf(seat) === 'lord');
}
