import { InputError, PluginError, blame, noLegalPick } from '../errors.js';
import { imagine } from '../position/position.js';
import type { Position } from '../position/position.js';
import { Random } from '../random/random.js';

const PROBED_PICKS = 20_000;
const LONGEST_LINE = 200;

/** Does what a search does, along random lines from a position, and gives what the game throws. */
function probe(start: Position): unknown {
  const random = new Random(0);
  try {
    for (let picks = 0; picks < PROBED_PICKS; picks++) {
      let world = imagine(start, start.toMove, random);
      for (let line = 0; line < LONGEST_LINE && !world.result; line++, picks++) {
        if (!world.actions().length) return noLegalPick();
        world.searchActions?.();
        world.key?.();
        world.evaluate?.(world.toMove);
        // A fault that only copying brings out shows within a few copies, and they are dear.
        if (line < 3) world = world.fork();
        world.apply(random.pick(world.actions()));
      }
    }
  } catch (error) {
    return error;
  }
  return undefined;
}

/** Whether a stack trace passes through a method of the position. An illegal pick is refused there, and is no fault. */
function thrownInside({ constructor }: Position, error: unknown): boolean {
  if (!(error instanceof Error) || error instanceof InputError || constructor === Object) return false;
  return error.stack?.includes(`at ${constructor.name}.`) ?? false;
}

/**
 * Names who is at fault for what an opponent threw. An opponent that looks ahead runs the game's own code, and
 * guarding each such call would slow every search, so the game is examined only after something has gone wrong.
 */
export function blameSearch(position: Position, game: string, opponent: string, error: unknown): PluginError {
  if (error instanceof PluginError) return error;
  if (error instanceof InputError && error.detail.key === 'error.game.stuck') return blame(game, error);
  // Bad settings, such as a damaged weights file, are no fault of the game's.
  if (error instanceof InputError && !['error.illegal', 'error.over'].includes(error.detail.key))
    return blame(opponent, error);
  const fault = thrownInside(position, error) ? error : probe(position);
  return fault === undefined ? blame(opponent, error) : blame(game, fault);
}
