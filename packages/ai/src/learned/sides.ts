import type { Position, Random } from '@peachgarden/engine';
import { eagerPick } from '../eager.js';
import { MAX_PLAYOUT } from '../search/tree.js';

/** Every seat's role, secret or not; none in a game without roles. */
export function rolesOf(position: Position): string[] {
  const roles: string[] = [];
  position.features?.({ seat: (role) => void (role === undefined || roles.push(role)), add: () => undefined }, false);
  return roles;
}

/** Finds which roles are on one side, by playing games out and seeing which ever win together. */
export function discoverSides(games: Iterable<Position>, random: Random): string[][] {
  let sides: string[][] = [];
  for (const game of games) {
    const roles = rolesOf(game);
    if (!roles.length) break;
    for (let picks = 0; !game.result && picks < MAX_PLAYOUT; picks++) game.apply(eagerPick(game.actions(), random));
    const won = (game.result?.winners ?? []).map((seat) => roles[seat] as string);
    const joined = sides.filter((side) => side.some((role) => won.includes(role)));
    if (won.length)
      sides = [...sides.filter((side) => !joined.includes(side)), [...new Set([...joined.flat(), ...won])]];
  }
  return sides.map((side) => side.sort()).sort();
}
