import { contentOf } from '@peachgarden/live/library';
import { createRegistry } from '@peachgarden/packs';
import { builtinLooks } from '@peachgarden/packs/looks';
import { describe, expect, it } from 'vitest';
import { drawCard, drawPlayer } from './draw.js';
import { fitCard, fitPlayer } from './fit.js';

const { cards = {}, players = {} } = contentOf(createRegistry());
const ids = Array.from({ length: 60 }, (_, index) => `plugin-${index}`);

describe('the built-in cards and generals', () => {
  it('each have a look, and no look is left over', () => {
    expect(Object.keys(builtinLooks.cards).sort()).toEqual(Object.keys(cards).sort());
    expect(Object.keys(builtinLooks.players).sort()).toEqual(Object.keys(players).sort());
  });

  it('differ by more than their kind or kingdom', () => {
    const pictures = [
      ...Object.keys(cards).map((id) => drawCard(id, { kind: 'trick' })),
      ...Object.keys(players).map((id) => drawPlayer(id, { kingdom: 'wei' })),
    ];
    expect(new Set(pictures).size).toBe(pictures.length);
    expect(pictures.join()).not.toMatch(/undefined|NaN/);
  });
});

describe('a plugin', () => {
  it('is drawn from its own look, even under a built-in id', () => {
    const look = ['sun gold', 'drum'];
    expect(drawCard('kill', { kind: 'trick', look })).toBe(drawCard('mine', { kind: 'trick', look }));
    expect(drawCard('kill', { kind: 'trick', look })).not.toBe(drawCard('kill', { kind: 'trick' }));
  });

  it('with no look gets one that fits it', () => {
    for (const id of ids) {
      expect(fitCard(id, { kind: 'equipment', slot: 'plus-horse', traits: ['defence'] }).join()).toContain(
        'horse-head',
      );
      expect(fitPlayer(id, { hp: 3, gender: 'female' })).toContain('lady');
      expect(fitPlayer(id, { hp: 4, kingdom: 'wei' }).join()).toMatch(/-mask .*armour (blue|navy|purple)/);
    }
    expect(fitCard('war-drum', { kind: 'trick' }).join()).toContain('drum');
  });

  it('seldom looks like another', () => {
    expect(new Set(ids.map((id) => drawPlayer(id, { hp: 4, kingdom: 'wu' }))).size).toBeGreaterThan(57);
  });

  it('puts none of its own words into the picture', () => {
    const look = ['helmet "><script>', 'constructor', 'sabre __proto__ toString', '<script>'];
    expect(drawPlayer('<script>', { kingdom: '<script>', look })).toBe(
      drawPlayer('<script>', { kingdom: '<script>', look: ['helmet', 'sabre'] }),
    );
    expect(drawPlayer('constructor', { kingdom: '<script>' })).not.toMatch(/script|function|undefined/);
  });
});
