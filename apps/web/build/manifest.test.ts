import { describe, expect, it } from 'vitest';
import type { Setup } from '../src/protocol.js';
import { packsFor } from '../src/worker/packs.js';
import { builtinPacks, createManifest } from './manifest.js';

const manifest = createManifest();
const loaded = (setup: Setup): unknown[] | undefined =>
  packsFor(manifest, setup)
    ?.map((index) => builtinPacks[index]?.id)
    .sort();

describe('the packs that the page fetches', () => {
  it('are only those that a game needs', () => {
    expect(loaded({ game: 'tic-tac-toe' })).toEqual(['boards', 'opponents']);
    expect(loaded({ game: 'duel', options: { hp: '3' } })).toEqual(['duel', 'opponents']);
    expect(loaded({ game: 'identity' })).toEqual(['duel', 'identity', 'opponents']);
  });

  it.each([{ options: { generals: 'Guan-Yu' } }, { give: ['crossbow'] }, { deck: ['kill♠7*20', 'harvest♥3'] }])(
    'include the one that %j names',
    (setup) => {
      expect(loaded({ game: 'duel', ...setup })).toContain('identity');
    },
  );

  it('are all of them for a game that is not known', () => {
    expect(loaded({ game: 'constructor' })).toBeUndefined();
  });
});
