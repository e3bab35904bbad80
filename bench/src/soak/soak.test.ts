import { definePack } from 'peachgarden';
import { defineCard } from 'peachgarden/cards';
import type { CardDefinition } from 'peachgarden/cards';
import { expect, it } from 'vitest';
import { merge, missing, soak } from './soak.js';

function soakWith(card: Partial<CardDefinition>) {
  const odd = defineCard({ id: 'odd', kind: 'basic', text: { en: { name: 'Odd' } }, copies: ['♠7', '♥7'], ...card });
  return soak({ from: 0, games: 14, packs: [definePack({ id: 'odd', version: '1', cards: [odd] })] });
}

it('plays a slice of the soak with no fault, and uses every card and skill', () => {
  // A lord of Wu is rescued by his own kingdom only once in a thousand games, so some tables are laid for it.
  const tables = [
    { game: 'identity', options: { players: 4, roles: 'lord', generals: 'sun-quan,gan-ning,lu-meng,lu-xun' } },
  ];
  const { faults, used, pairs } = merge(soak({ from: 0, games: 960 }), soak({ from: 0, games: 60, tables }));
  expect(faults).toEqual([]);
  expect(missing(used)).toEqual([]);
  expect(Object.keys(used)).toEqual(expect.arrayContaining(['card wine', 'ability jiuyuan', 'ability feiyang']));
  expect(missing(pairs).length).toBeLessThan(Object.keys(pairs).length / 5);
});

it('gives the same report when it is played in parts', () => {
  const whole = soak({ from: 0, games: 40 });
  expect(merge(soak({ from: 0, games: 15 }), soak({ from: 15, games: 25 }))).toEqual(whole);
  expect(missing(whole.pairs)).not.toEqual([]);
});

it('reports an error with the number of its game', () => {
  const { faults } = soakWith({
    targets: 'self',
    effect() {
      throw new Error('Boom');
    },
  });
  expect(faults[0]).toMatch(/^Game \d+, .*Boom/);
});

it('reports a card that is never used, and a modifier that never changes an answer', () => {
  expect(missing(soakWith({ copies: [] }).used)).toContain('card odd');
  expect(missing(soakWith({ kind: 'equipment', slot: 'weapon', modify: { range: (range) => range } }).used)).toContain(
    'ability odd',
  );
});
