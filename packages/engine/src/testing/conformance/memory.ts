import type { Action } from '../../position/actions.js';
import { imagine } from '../../position/position.js';
import type { Position } from '../../position/position.js';
import { Random } from '../../random/random.js';
import { Violation } from './finding.js';
import { Watched, difference, shownTo } from './observe.js';
import { choose, told } from './telling.js';

const LOOKS_PER_PROMPT = 12;
const TWINS = 4;
const WORLDS = 3;
const MAX_PICKS = 40;

/** What happens in a world until all has resolved, in no order: rules may hold a list of cards in the order of a hand. */
function sequel(position: Position, seat: number, seed: number): string[] {
  const random = new Random(seed);
  const world = Watched.of(imagine(position, seat, random));
  for (let picks = 0; picks < MAX_PICKS && !world.position.quiet && !world.position.result; picks++)
    world.apply(random.pick(world.position.actions()));
  return world.events.map(({ key }) => key).sort();
}

/**
 * Finds a secret that the rules read and still remember when another seat is asked. A twin made then would remember the
 * same, so the twin is made one choice earlier.
 */
export class Memory {
  readonly #looks = new Map<string | undefined, number>();

  constructor(private readonly random: Random) {}

  /** `picks` led from `before` to `after`. Neither is changed. */
  check(before: Position, picks: readonly Action[], after: Position): void {
    const { random } = this;
    const { toMove: seat, prompt } = after;
    const looks = this.#looks.get(prompt) ?? 0;
    if (after.quiet || after.result || seat === before.toMove || looks >= LOOKS_PER_PROMPT) return;
    this.#looks.set(prompt, looks + 1);
    const known = (watched: Watched): object => ({ events: told(watched, seat), ...shownTo(watched.position, seat) });
    const truth = choose(before, picks, random).after;
    for (let twins = 0; twins < TWINS; twins++) {
      const imagined = imagine(before, seat, random);
      if (imagined.toMove !== before.toMove) continue;
      const twin = choose(imagined, picks, random).after;
      if (twin.position.toMove !== seat || difference(known(truth), known(twin))) continue;
      for (let worlds = 0; worlds < WORLDS; worlds++) {
        const seed = random.seed();
        const found = difference({ events: sequel(after, seat, seed) }, { events: sequel(twin.position, seat, seed) });
        if (found) throw new Violation('leak', 'world', { seat, ...found });
      }
    }
  }
}
