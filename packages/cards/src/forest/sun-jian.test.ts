import { describe, expect, it } from 'vitest';
import { scenario } from '../testing/index.js';

describe('yinghun', () => {
  it('has a player draw as many as his lost HP, and discard one', () => {
    const { A, B } = scenario({ phase: 'start', A: { general: 'sun-jian', hp: 1 }, pile: 'kill♠7 flash♦2 peach♥3' });
    A.use('yinghun', B);
    A.choose('help');
    B.choose('kill');
    expect(B.hand).toEqual(['flash♦2', 'peach♥3']);
  });

  it('or draw one and discard all that they have, equipment included, which sets off xiaoji', () => {
    const { A, B } = scenario({
      phase: 'start',
      A: { general: 'sun-jian', hp: 1 },
      B: { general: 'sun-shangxiang', equipment: 'chitu' },
      pile: 'kill♠7 flash♦2 peach♥3',
    });
    A.use('yinghun', B);
    A.choose('harm');
    B.choose('kill', 'chitu');
    B.use('xiaoji');
    expect([B.hand, B.equipment]).toEqual([['flash♦2', 'peach♥3'], []]);
  });

  it('needs a wound, and another player', () => {
    const whole = scenario({ phase: 'start', A: { general: 'sun-jian' } });
    const { A, B } = scenario({ phase: 'start', A: { general: 'sun-jian', hp: 3 } });
    expect([whole.A.isOffered('yinghun'), A.can('yinghun', A), A.can('yinghun', B)]).toEqual([false, false, true]);
  });
});
