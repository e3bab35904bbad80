import { expect, it } from 'vitest';
import { scenario } from '../../../testing/index.js';

it('zhiheng may draw its own discards back when the pile runs short', () => {
  const { A, table } = scenario({
    A: { general: 'sun-quan', hand: 'kill♠7 flash♦2' },
    pile: 'peach♥3',
    onlyThese: true,
  });
  A.use('zhiheng', 'kill', 'flash');
  expect([A.hand.length, table.winners]).toEqual([2, undefined]);
});

it('zhiheng is there again in his next turn', () => {
  const { A, B } = scenario({ players: 2, A: { general: 'sun-quan', hand: 'kill♠7 kill♠8' } });
  A.use('zhiheng', 'kill♠7');
  A.end();
  B.end();
  expect(A.can('zhiheng', 'kill♠8')).toBe(true);
});

it('jiuyuan is only the lord’s, and only while he is dying', () => {
  const commoner = scenario({
    A: { hand: 'kill' },
    B: { general: 'sun-quan', hp: 1 },
    C: { general: 'gan-ning', hand: 'peach' },
  });
  commoner.A.use('kill', commoner.B);
  commoner.C.use('peach');
  expect(commoner.B.hp).toBe(1);
  const { A, B } = scenario({
    turn: 'B',
    A: { general: 'sun-quan', hp: 1 },
    B: { general: 'gan-ning', hand: 'peach-garden' },
  });
  B.use('peach-garden');
  expect(A.hp).toBe(2);
});
