import { HUMAN as ENGINE_HUMAN } from '@peachgarden/engine';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { HUMAN, fromQuery, toQuery } from './setup.js';

describe('a set-up in an address', () => {
  it('names a person as the engine does', () => {
    expect(HUMAN).toBe(ENGINE_HUMAN);
  });

  it('stays readable, and is the same whatever the order of its options', () => {
    const setup = { game: 'duel', opponents: ['human', 'mcts:iterations=50'], seed: '7' };
    const query = 'game=duel&opponents=human,mcts:iterations%3D50&seed=7&set.hp=3&set.rescue=true';
    expect(toQuery({ ...setup, options: { rescue: 'true', hp: '3' } })).toBe(query);
    expect(toQuery({ ...setup, options: { hp: '3', rescue: 'true' } })).toBe(query);
  });

  it('carries any text in an option', () => {
    const text = fc.string({ unit: 'grapheme', minLength: 1 });
    const roundTrip = fc.property(fc.dictionary(text, text), (options) => {
      expect(fromQuery(toQuery({ game: 'duel', options })).options).toEqual(options);
    });
    fc.assert(roundTrip, { seed: 1 });
  });

  it('cannot name a pack', () => {
    expect(JSON.stringify(fromQuery('game=duel&plugins=evil.js&plugin=evil.js'))).not.toContain('evil');
  });
});
