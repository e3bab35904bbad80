import { describe, expect, it } from 'vitest';
import { scenario } from '../testing/index.js';

describe('luanji', () => {
  it('takes two hand cards of one suit, any number of times', () => {
    const { A, B } = scenario({ A: { general: 'yuan-shao', hand: 'kill♠7 kill♠8 flash♦2 flash♦3' } });
    A.use('luanji', 'kill♠7', 'kill♠8');
    A.use('luanji', 'flash♦2', 'flash♦3');
    expect([A.hand, B.hp]).toEqual([[], 2]);
  });

  it('takes neither two suits of one colour nor equipment', () => {
    const { A } = scenario({ A: { general: 'yuan-shao', hand: 'kill♠7 kill♣2', equipment: 'dayuan♠13' } });
    expect(A.isOffered('luanji')).toBe(false);
  });

  it('gives both cards to jianxiong', () => {
    const { A, B } = scenario({ A: { general: 'yuan-shao', hand: 'kill♠7 kill♠8' }, B: { general: 'cao-cao' } });
    A.use('luanji', 'kill♠7', 'kill♠8');
    B.use('jianxiong');
    expect(B.hand).toEqual(['kill♠7', 'kill♠8']);
  });
});

describe('xueyi', () => {
  const yuanShao = { general: 'yuan-shao', hp: 1, hand: 'kill kill kill kill kill' };
  const shu = { general: 'guan-yu' };
  const discards = (setup: object) => {
    const { A, table } = scenario({ phase: 'discard', A: yuanShao, B: shu, C: shu, D: shu, ...setup });
    while (A.prompt?.id === 'discard') table.position.apply(table.position.actions()[0]);
    return 5 - A.hand.length;
  };

  it('keeps two more cards for each other Qun player, of any set', () => {
    expect(discards({ B: { general: 'lu-bu' } })).toBe(2);
    expect(discards({ B: { general: 'lu-bu' }, C: { general: 'pang-de' } })).toBe(0);
  });

  it('counts neither himself nor the dead', () => {
    expect(discards({ C: { general: 'lu-bu', dead: true } })).toBe(4);
  });

  it('is the lord’s alone', () => {
    expect(discards({ A: { ...yuanShao, role: 'rebel' }, B: { general: 'lu-bu', role: 'lord' } })).toBe(4);
  });
});
