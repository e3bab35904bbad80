import { imagine } from '../../position/position.js';
import type { Position } from '../../position/position.js';
import { Random } from '../../random/random.js';
import { expectSame, playAlike, shownTo } from './observe.js';

/** Two positions that a seat cannot tell apart give it the same world for one seed. */
export function expectSameWorlds(
  [one, other]: readonly [Position, Position],
  seat: number,
  seats: number,
  random: Random,
  code: 'world' | 'deal' | 'draft-world',
): void {
  const seed = random.seed();
  const world = (position: Position): Position => imagine(position, seat, new Random(seed));
  playAlike(world(one), world(other), seats, random, ['leak', code, { seat }]);
}

/** A world that a seat imagines is a twin of the truth: it shows that seat the same, and leads to the same worlds. */
export function checkTwin(position: Position, seat: number, seats: number, random: Random): void {
  if (!position.imagine) return;
  const twin = position.imagine(seat, random);
  expectSame(shownTo(position, seat), shownTo(twin, seat), ['leak', 'shown', { seat }]);
  expectSameWorlds([position, twin], seat, seats, random, 'world');
  if (!position.drafted || seat === position.toMove) return;
  const undrafted = position.fork();
  for (let picks = position.drafted; picks > 0; picks--) undrafted.back?.();
  expectSameWorlds([position, undrafted], seat, seats, random, 'draft-world');
}
