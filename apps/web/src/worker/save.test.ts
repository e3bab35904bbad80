import { createRegistry } from '@peachgarden/packs';
import { expect, it } from 'vitest';
import type { Save } from './save.js';
import { Session } from './session.js';
import stored from './stored/save-1.json' with { type: 'json' };

it('opens a save of version 1 with its score, its earlier round and its half-made choice', () => {
  const session = Session.restore(createRegistry(), stored as Save);
  const { round, rounds, score, waiting, actions } = session.frame();
  expect({ round, waiting, actions }).toEqual({ round: 1, waiting: 'person', actions: ['seat:1'] });
  expect(score.wins).toEqual([0, 1].map((seat) => Number(rounds[0]?.outcome.winners.includes(seat))));
  expect(JSON.parse(session.record(0))).toMatchObject({ game: 'duel', seed: 3, outcome: rounds[0]?.outcome });
});
