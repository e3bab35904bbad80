import type { Position, Random } from '@peachgarden/engine';
import { eagerPick } from '../eager.js';
import { MAX_PLAYOUT } from '../search/tree.js';

/** Every seat's role, secret or not; none in a game without roles. */
export function rolesOf(position: Position): string[] {
  const roles: string[] = [];
  position.features?.({ seat: (role) => void (role === undefined || roles.push(role)), add: () => undefined }, false);
  return roles;
}

function playWhile(game: Position, random: Random, going: () => boolean): void {
  for (let picks = 0; !game.result && going() && picks < MAX_PLAYOUT; picks++)
    game.apply(eagerPick(game.actions(), random));
}

/** Finds which roles are on one side, by playing games out until each has won, and seeing which win together. */
export function discoverSides(games: Iterable<Position>, random: Random): string[][] {
  let sides: string[][] = [];
  for (const game of games) {
    // Roles may be given late in the set-up, as after bidding.
    playWhile(game, random, () => game.turns === 0);
    const roles = rolesOf(game);
    if (!roles.length) break;
    playWhile(game, random, () => true);
    const won = (game.result?.winners ?? []).map((seat) => roles[seat] as string);
    const joined = sides.filter((side) => side.some((role) => won.includes(role)));
    if (won.length)
      sides = [...sides.filter((side) => !joined.includes(side)), [...new Set([...joined.flat(), ...won])]];
    if (roles.every((role) => sides.some((side) => side.includes(role)))) break;
  }
  return sides.map((side) => side.sort()).sort();
}
