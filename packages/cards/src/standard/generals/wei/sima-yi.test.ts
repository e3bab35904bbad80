import { expect, it } from 'vitest';
import { scenario } from '../../../testing/index.js';

it('fankui takes one card however great the damage, and never a delayed trick', () => {
  const { A, B } = scenario({
    A: { hand: 'wine kill peach♥3', equipment: 'chitu', judgements: 'lightning' },
    B: { general: 'sima-yi' },
  });
  A.use('wine');
  A.use('kill', B);
  B.use('fankui');
  expect(B.isOffered('lightning')).toBe(false);
  B.choose('hand');
  expect([B.isOffered('fankui'), B.hand]).toEqual([false, ['peach♥3']]);
});

it('against himself, fankui takes only his own equipment', () => {
  const { A } = scenario({ A: { general: 'sima-yi', hand: 'fire-attack kill♠7 peach♥3', equipment: 'chitu♥5' } });
  A.use('fire-attack', A);
  A.choose('kill');
  A.choose('kill');
  A.use('fankui');
  expect(A.prompt?.picks.map((pick) => pick.action)).toEqual(['equipment:chitu♥5']);
  expect(A.hand).toEqual(['chitu♥5', 'peach♥3']);
});

it('guicai replaces his own judgement with a hand card, once, and does not get the old one', () => {
  const { A, table } = scenario({
    phase: 'judge',
    A: { general: 'sima-yi', hand: 'peach♥3 flash♦2', equipment: 'chitu', judgements: 'lightning' },
    pile: 'kill♠7',
  });
  expect(A.can('guicai', 'chitu')).toBe(false);
  A.use('guicai', 'peach');
  expect([A.can('guicai', 'flash'), A.hp, table.discards]).toEqual([false, 3, ['kill♠7', 'peach♥3']]);
});

it('of two retrials in action order, the last stands', () => {
  const { B, C, D } = scenario({
    turn: 'C',
    phase: 'judge',
    B: { general: 'sima-yi', hand: 'kill♠7' },
    C: { judgements: 'lightning' },
    D: { general: 'sima-yi', hand: 'peach♥3' },
    pile: 'kill♣2',
  });
  D.use('guicai', 'peach');
  B.use('guicai', 'kill');
  expect(C.hp).toBe(1);
});
