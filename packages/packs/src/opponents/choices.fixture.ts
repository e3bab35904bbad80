import { scenario } from '@peachgarden/cards/testing';
import type { Scenario, ScenarioSetup } from '@peachgarden/cards/testing';
import { Random, decisionAt, parseOptions } from '@peachgarden/engine';
import type { Action, Strategy } from '@peachgarden/engine';
import { createRegistry } from '../index.js';

const registry = createRegistry();
const SEEDS = [1, 2, 3, 4, 5, 6];

export const game = registry.game('identity');

export function seated(id: string, seat: number): Strategy {
  const opponent = registry.opponent(id);
  return opponent.create({ seat, seats: 4, game, settings: parseOptions(opponent.settings) });
}

/** The whole choice that an opponent makes for the seat to move, with suits and ranks left out unless it is `exact`. */
export function choice({ table }: Scenario, strategy: Strategy, seed: number, exact = false): string {
  const { position, events } = table;
  const random = new Random(seed);
  const picks: Action[] = [];
  do {
    const [only, other] = position.actions();
    picks.push((other ? strategy.choose(decisionAt(position, random, events)) : only) as Action);
    position.apply(picks.at(-1) as Action);
  } while (position.drafted);
  return exact ? picks.join(' ') : picks.join(' ').replace(/[♠♥♣♦]\d+/g, '');
}

/** Every different answer of one seat to its first real choice after `steps`, over several seeds. */
export function answers(id: string, seat: number, setup: ScenarioSetup, steps?: (scene: Scenario) => void): string[] {
  const made = SEEDS.map((seed) => {
    const scene = scenario({ ...setup, seed });
    const { position } = scene.table;
    steps?.(scene);
    while (position.toMove !== seat) position.apply('pass');
    return choice(scene, seated(id, seat), seed);
  });
  return [...new Set(made)];
}
