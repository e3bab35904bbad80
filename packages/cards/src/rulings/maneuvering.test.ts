import { expect, it } from 'vitest';
import { scenario } from '../testing/index.js';
import type { ScenarioTable } from '../testing/index.js';

/** The damage taken so far, in order, as `B 2`. */
function hits(table: ScenarioTable): string[] {
  return table.log().flatMap((line) => /^(\w) takes (\d) .*damage/.exec(line)?.slice(1).join(' ') ?? []);
}

it('R76: Wine is spent by a cancelled Kill', () => {
  const { A, B } = scenario({
    A: { general: 'zhang-fei', hand: 'wine♠3 wine♣3 kill♠7 kill♠8' },
    B: { hand: 'flash♦2' },
  });
  A.use('wine♠3');
  A.use('kill♠7', B);
  B.use('flash');
  expect(A.isOffered('wine♣3')).toBe(false);
  A.use('kill♠8', B);
  expect(B.hp).toBe(3);
});

it('R77: Wine while dying is only for oneself, has no limit and gives no bonus', () => {
  const { A, B } = scenario({ A: { hp: 1, hand: 'wine♠3 wine♣3 duel♠1 kill♠7' }, B: { hand: 'kill♣2 wine♦9' } });
  A.use('wine♠3');
  A.use('duel', B);
  B.play('kill');
  A.pass();
  expect(B.isOffered('wine')).toBe(false);
  A.use('wine♣3');
  A.use('kill', B);
  expect([A.hp, B.hp]).toEqual([1, 2]);
});

it('R78: Vine Armour stops plain attacks, and feeds fire', () => {
  const { A, B, C, D, table } = scenario({
    A: { general: 'zhang-fei', hand: 'kill♥10 thunder-kill♠4 fire-kill♥4 arrow-barrage♥1' },
    B: { hand: 'flash♦2', equipment: 'vine-armor♠2' },
    live: true,
  });
  A.use('kill♥10', B);
  expect(B.isOffered('flash')).toBe(false);
  A.use('arrow-barrage');
  // Live play asks B in every window, and there are only those for C and D.
  expect(table.asked.filter((prompt) => prompt.startsWith('B'))).toEqual(['B: respond', 'B: respond']);
  A.use('thunder-kill', B);
  A.use('fire-kill', B);
  expect(hits(table)).toEqual(['C 1', 'D 1', 'B 1', 'B 2']);
  expect([B.hp, C.hp, D.hp]).toEqual([1, 3, 3]);
});

it('R79: chain damage starts from the first victim’s amount', () => {
  const { A, B, C, D, table } = scenario({
    A: { hand: 'fire-kill♥4' },
    B: { chained: true },
    C: { chained: true, equipment: 'vine-armor♣2' },
    D: { chained: true, equipment: 'vine-armor♠2' },
  });
  A.use('fire-kill', D);
  expect(hits(table)).toEqual(['D 2', 'B 2', 'C 3']);
  expect([B.chained, C.chained, D.chained]).toEqual([false, false, false]);
});

it('R80: a later victim’s armour affects only them', () => {
  const { A, B, C, D, table } = scenario({
    A: { hand: 'wine♠3 thunder-kill♠4' },
    B: { chained: true },
    C: { chained: true, equipment: 'silver-lion♣1' },
    D: { chained: true },
  });
  A.use('wine');
  A.use('thunder-kill', B);
  expect(hits(table)).toEqual(['B 2', 'C 1', 'D 2']);
  expect([B.chained, C.chained, D.chained]).toEqual([false, false, false]);
});

it('R81: the chain spreads past a death, and reaches its source', () => {
  const { A, B, C, table } = scenario({
    A: { chained: true, hand: 'fire-kill♥4' },
    B: { hp: 1, chained: true },
    C: { chained: true, hand: 'flash♦2' },
  });
  A.use('fire-kill', B);
  expect([C.isOffered('flash'), B.alive, hits(table)]).toEqual([false, false, ['B 1', 'A 1', 'C 1']]);
  expect(table.events.findLast(({ key }) => key === 'table.fire-damage')?.params).toMatchObject({
    from: { seat: A.index },
  });
  expect([A.chained, C.chained]).toEqual([false, false]);
});

it('R82: the Qinggang Sword ignores only its target’s armour', () => {
  const { A, B, table } = scenario({
    A: { hand: 'wine♠3 fire-kill♥4', equipment: 'qinggang-sword♠6' },
    B: { chained: true, equipment: 'vine-armor♠2' },
    C: { chained: true, equipment: 'vine-armor♣2' },
    D: { chained: true },
  });
  A.use('wine');
  A.use('fire-kill', B);
  expect(hits(table)).toEqual(['B 2', 'C 3', 'D 2']);
});

it('R83: the Ancient Blade adds only once', () => {
  const { A, B, table } = scenario({
    A: { hand: 'fire-kill♥4', equipment: 'ancient-blade♠1' },
    B: { chained: true },
    C: { chained: true },
  });
  A.use('fire-kill', B);
  expect(hits(table)).toEqual(['B 2', 'C 2']);
});

it('R84: Iron Chain flips, and normal damage ignores it', () => {
  const { A, B, C, D, table } = scenario({
    A: { hand: 'iron-chain♠11 kill♠7' },
    B: { chained: true },
    C: { chained: true },
  });
  A.use('iron-chain', C, D);
  A.use('kill', B);
  expect([B.chained, C.chained, D.chained, hits(table)]).toEqual([true, false, true, ['B 1']]);
});

it('R85: recasting is not using', () => {
  const { A, table } = scenario({
    A: { general: 'huang-yueying', hand: 'iron-chain♠11' },
    B: { hand: 'nullification♠13' },
    pile: 'kill♠7 flash♦2',
  });
  A.choose('recast:iron-chain');
  expect([table.asked, A.hand]).toEqual([['A: play'], ['kill♠7']]);
});

it('R86: Fire Attack needs the suit, not the colour', () => {
  const { A, B } = scenario({
    A: { hand: 'fire-attack♥2 flash♦2 peach♥3' },
    B: { hand: 'flash♥8', equipment: 'vine-armor♠2' },
  });
  A.use('fire-attack', B);
  B.choose('flash');
  expect(A.isOffered('flash♦2')).toBe(false);
  A.choose('peach');
  expect([B.hp, B.hand]).toEqual([2, ['flash♥8']]);
});

it('R87: Supply Shortage skips the draw skills too', () => {
  const { A, B, C, table } = scenario({ A: { hand: 'supply-shortage♠10' }, B: { general: 'zhou-yu' }, pile: 'kill♠7' });
  expect(A.can('supply-shortage', C)).toBe(false);
  A.use('supply-shortage', B);
  A.end();
  expect([B.isOffered('yingzi'), B.hand, table.turn, table.phase]).toEqual([false, [], 'B', 'play']);
});

it('R88: the Silver Lion heals however it leaves', () => {
  const { A, B } = scenario({
    A: { hp: 2, hand: 'snatch♠3 eight-trigrams♠2' },
    B: { hp: 2, equipment: 'silver-lion♣1' },
  });
  A.use('snatch', B);
  A.use('silver-lion');
  expect([A.hp, B.hp]).toEqual([2, 3]);
  A.use('eight-trigrams');
  expect(A.hp).toBe(3);
});

it.each([
  [['kill'], 'B', 4],
  [['vermilion-fan', 'kill'], 'B', 2],
  [['vermilion-fan', 'kill'], 'D', 4],
] as const)('R89: the fan makes fire, and keeps the colour (%j on %s)', (picks, target, hp) => {
  const game = scenario({
    A: { hand: 'kill♠7', equipment: 'vermilion-fan♦1' },
    B: { equipment: 'vine-armor♠2' },
    D: { equipment: 'renwang-shield♣2' },
  });
  game.A.choose(...picks, game[target]);
  expect(game[target].hp).toEqual(hp);
});

it('R90: longdan takes an elemental Kill', () => {
  const { A, B } = scenario({
    A: { hand: 'thunder-kill♠4 duel♠1' },
    B: { general: 'zhao-yun', hand: 'fire-kill♥4 flash♦2' },
  });
  A.use('thunder-kill', B);
  B.use('longdan', 'fire-kill');
  A.use('duel', B);
  B.play('longdan', 'flash');
  expect([B.hp, B.hand, A.hp]).toEqual([4, [], 3]);
});
