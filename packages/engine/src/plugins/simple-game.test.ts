import { expect, it } from 'vitest';
import { Registry, createMatch, defineSimpleGame } from '../index.js';
import { checkGame } from '../testing/index.js';

const race = defineSimpleGame({
  id: 'race',
  text: { en: { name: 'Race' } },
  options: { goal: { type: 'integer', min: 1, max: 20, default: 9, text: { en: 'Goal' } } },
  seats: ['A', 'B', 'C'],
  start: ({ goal }, random) => ({ goal, steps: [0, 0, 0], flag: random.below(1000) }),
  actions: () => ['1', '2'],
  apply({ steps }, action, seat) {
    steps[seat] = (steps[seat] ?? 0) + Number(action);
  },
  winners: ({ goal, steps }, seat) => ((steps[seat] ?? 0) >= goal ? [seat] : undefined),
  show: ({ steps, flag }) => [steps, flag],
});
const registry = new Registry([{ id: 'race', version: '1', games: [race] }]);

it('a simple game goes round the seats until one wins', () => {
  const match = createMatch(registry, { game: 'race', options: { goal: 3 }, first: 2 });
  for (const pick of ['1', '2', '1', '1', '1']) match.apply(pick);
  expect([match.outcome, match.turns]).toEqual([{ winners: [0] }, 5]);
  expect(match.view('public')).toMatchObject({ shape: 'text', lines: [[3, 1, 2], expect.any(Number)] });
});

it('a simple game passes the conformance suite', () => {
  expect(checkGame(registry, { game: 'race', languages: 'any' }).findings).toEqual([]);
});
