import { expect, it } from 'vitest';
import { scenario } from '../../../testing/index.js';

it('tiandu takes the card, and the result stands', () => {
  const { A, B } = scenario({
    A: { hand: 'kill' },
    B: { general: 'guo-jia', equipment: 'eight-trigrams' },
    pile: 'peach♥3',
  });
  A.use('kill', B);
  B.use('eight-trigrams');
  B.use('tiandu');
  expect([B.hp, B.hand]).toEqual([3, ['peach♥3']]);
});

it('tiandu is not offered for another’s judgement', () => {
  const { B } = scenario({ phase: 'judge', A: { judgements: 'lightning' }, B: { general: 'guo-jia' } });
  expect(B.isOffered('tiandu')).toBe(false);
});

it('yiji may split the pair, and each receiver sees only their own card', () => {
  const { A, B, C, D, table } = scenario({ A: { hand: 'kill♠7' }, B: { general: 'guo-jia' }, pile: 'peach♥3 flash♦2' });
  A.use('kill', B);
  B.use('yiji');
  B.choose('flash', C);
  B.choose('peach', D);
  expect([B.hand, C.hand, D.hand]).toEqual([[], ['flash♦2'], ['peach♥3']]);
  expect(JSON.stringify([table.log(C.index), table.view(C.index)])).not.toContain('♥');
});

it('a stargazer who knew the pair cannot tell which card went where', () => {
  const { A, B, C, table } = scenario({
    phase: 'start',
    A: { general: 'zhuge-liang' },
    B: { general: 'guo-jia' },
    pile: 'kill♠7 kill♠8 peach♥3 flash♦2',
  });
  A.use('guanxing');
  A.choose('kill♠7', 'kill♠8', 'peach', 'flash');
  A.use('kill', B);
  B.use('yiji');
  B.choose('flash', C);
  expect([B.hand, C.hand]).toEqual([['peach♥3'], ['flash♦2']]);
  expect(
    table
      .view(A.index)
      .seats.slice(1)
      .flatMap((seat) => seat.hand.cards),
  ).toEqual([]);
});
