import { InputError, Registry, defineOpponent } from '../index.js';
import type { Opponent, Strategy } from '../index.js';
import { raidGame } from './raid.fixture.js';
import type { Raid } from './raid.fixture.js';

/** The `InputError` that some work throws. Anything else, no error included, fails the test. */
export function refusal(work: () => unknown): InputError {
  try {
    work();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
  throw new Error('Nothing was refused.');
}

/** An opponent with no settings. */
export function bot(id: string, create: () => Strategy): Opponent {
  return defineOpponent({ id, text: { en: { name: id } }, create });
}

/** A registry of Raid, an opponent `any` that picks at random, and any others. */
export function raidRegistry(opponents: readonly Opponent[] = [], Rules?: typeof Raid): Registry {
  const any = bot('any', () => ({ choose: ({ random, actions }) => random.pick(actions) }));
  return new Registry([{ id: 'test', version: '1.0.0', games: [raidGame(Rules)], opponents: [any, ...opponents] }]);
}
