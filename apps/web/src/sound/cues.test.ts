import { Random, createMatch } from '@peachgarden/engine';
import type { SeenEvent } from '@peachgarden/engine';
import { contentOf } from '@peachgarden/live/library';
import { createRegistry } from '@peachgarden/packs';
import { expect, it } from 'vitest';
import { cuesOf } from './cues.js';

const registry = createRegistry();
const content = contentOf(registry);

function played(game: string, seed: number, options = {}) {
  const match = createMatch(registry, { game, options, seed });
  const random = new Random(seed);
  while (!match.outcome) match.apply(random.pick(match.actions()));
  return match;
}

const each = (events: readonly SeenEvent[], viewer = 0) =>
  events.map((event) => cuesOf([event], content, { viewer }).join());

it('sounds the same with every secret open as with none', () => {
  const heard = new Set();
  for (let seed = 0; seed < 4; seed++) {
    const match = played('identity', seed, { sets: 'all', maneuvering: true });
    const [open, closed] = [match.events('all'), match.events('public')];
    expect(open).not.toEqual(closed);
    expect(each(open)).toEqual(each(closed));
    for (const cue of each(closed)) heard.add(cue);
  }
  const usual = ['attack', 'dodge', 'trick', 'equip', 'judge', 'skill', 'hit', 'heal', 'dying', 'death', 'turn'];
  expect([...heard]).toEqual(expect.arrayContaining(usual));
});

it('sounds a plugin’s card by its traits', () => {
  const cards = { mine: { kind: 'trick', traits: ['attack'] } };
  const use = { key: '', type: 'plays', by: 0, card: { id: 'mine' }, cards: [], converted: false } as const;
  expect(cuesOf([use], { catalog: {}, cards }, {})).toEqual(['attack']);
});

it('sounds a board’s moves once, and its result by who listens', () => {
  const events = played('tic-tac-toe', 1).events('public');
  expect(cuesOf(events, content, { viewer: 0, winners: [0] })).toEqual(['stone', 'win']);
  expect(cuesOf(events, content, { viewer: 1, winners: [0] })).toEqual(['stone', 'lose']);
});
