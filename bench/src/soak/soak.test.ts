import { definePack } from 'peachgarden';
import { defineCard } from 'peachgarden/cards';
import type { CardDefinition } from 'peachgarden/cards';
import { expect, it } from 'vitest';
import { soak, unused } from './soak.js';

function soakWith(card: Partial<CardDefinition>) {
  const odd = defineCard({ id: 'odd', kind: 'basic', text: { en: { name: 'Odd' } }, copies: ['♠7', '♥7'], ...card });
  return soak({ from: 0, games: 14, packs: [definePack({ id: 'odd', version: '1', cards: [odd] })] });
}

it('plays a slice of the soak with no fault, and uses every card and skill', () => {
  const report = soak({ from: 0, games: 2800 });
  expect(report.faults).toEqual([]);
  expect(unused(report)).toEqual([]);
  // The cards, the generals' skills, and the abilities of equipment.
  expect(Object.keys(report.used)).toHaveLength(43 + 40 + 22);
});

it('reports an error with the number of its game', () => {
  const { faults } = soakWith({
    targets: 'self',
    effect() {
      throw new Error('Boom');
    },
  });
  expect(faults[0]).toMatch(/^Game \d+ .*Boom/);
});

it('reports a card that is never used, and a modifier that never changes an answer', () => {
  expect(unused(soakWith({ copies: [] }))).toContain('card odd');
  expect(unused(soakWith({ kind: 'equipment', slot: 'weapon', modify: { range: (range) => range } }))).toContain(
    'ability odd',
  );
});
