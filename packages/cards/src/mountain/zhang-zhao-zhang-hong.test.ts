import { describe, expect, it } from 'vitest';
import { scenario } from '../testing/index.js';

const general = 'zhang-zhao-zhang-hong';

describe('zhijian', () => {
  it('equips another player and draws, as often as he likes', () => {
    const { A, B } = scenario({ A: { general, hand: 'chitu♥5' }, pile: 'vine-armor♠2 kill♠7' });
    A.use('zhijian', 'chitu');
    A.choose(B);
    A.use('zhijian', 'vine-armor');
    A.choose(B);
    expect([B.equipment, A.hand]).toEqual([['chitu♥5', 'vine-armor♠2'], ['kill♠7']]);
  });

  it('needs an empty slot, and a card from the hand', () => {
    const { A } = scenario({
      players: 2,
      A: { general, hand: 'chitu kill', equipment: 'dilu' },
      B: { equipment: 'dayuan' },
    });
    expect(A.isOffered('zhijian')).toBe(false);
  });

  it('can cover the empty slot that bazhen needs', () => {
    const { A, B } = scenario({ A: { general, hand: 'silver-lion kill' }, B: { general: 'wolong' } });
    A.use('zhijian', 'silver-lion');
    A.choose(B);
    A.use('kill', B);
    expect([B.isOffered('bazhen'), B.hp]).toEqual([false, 2]);
  });
});

describe('guzheng', () => {
  const crowded = { hp: 1, hand: 'kill♠7 flash♦2 peach♥3 duel♠1' };

  it('returns one discard and takes the rest', () => {
    const { A, C, table } = scenario({ phase: 'discard', A: crowded, C: { general } });
    A.choose('kill', 'flash', 'peach');
    C.use('guzheng');
    C.choose('kill');
    C.choose('yes');
    expect([A.hand, C.hand, table.discards]).toEqual([['duel♠1', 'kill♠7'], ['flash♦2', 'peach♥3'], []]);
  });

  it('may leave the rest, and is not for his own phase', () => {
    const { A, C, table } = scenario({ phase: 'discard', A: { ...crowded, general }, C: { general } });
    A.choose('kill', 'flash', 'peach');
    expect(A.isOffered('guzheng')).toBe(false);
    C.use('guzheng');
    C.choose('kill');
    expect([C.hand, table.discards]).toEqual([[], ['flash♦2', 'peach♥3']]);
  });

  it('has nothing after keji, nor from a Kill that was used', () => {
    const { A, C } = scenario({ phase: 'discard', A: { ...crowded, general: 'lu-meng' }, C: { general } });
    A.use('keji');
    const other = scenario({ A: { hand: 'kill' }, C: { general } });
    other.A.use('kill', other.B);
    other.A.end();
    expect([C.isOffered('guzheng'), other.C.isOffered('guzheng')]).toEqual([false, false]);
  });
});
