import { describe, expect, it } from 'vitest';
import { scenario } from '../testing/index.js';

describe('duanliang', () => {
  it('starves a player at distance 2 with a black basic card', () => {
    const { A, B, C } = scenario({ A: { general: 'xu-huang', hand: 'kill♠7' }, pile: 'kill♠8 kill♠9 flash♦2' });
    A.use('duanliang', 'kill', C);
    A.end();
    B.end();
    expect([C.hand, C.judgements, C.prompt?.id]).toEqual([[], [], 'play']);
  });

  it('takes equipment, measured without it, but no trick or red card', () => {
    const { A, C, D } = scenario({
      players: 6,
      A: { general: 'xu-huang', hand: 'duel♠1 flash♦2', equipment: 'dayuan♠13' },
    });
    const picks = [A.can('duanliang', 'dayuan', C), A.can('duanliang', 'dayuan', D)];
    expect([...picks, A.can('duanliang', 'duel', C), A.can('duanliang', 'flash', C)]).toEqual([
      true,
      false,
      false,
      false,
    ]);
  });

  it('extends a real Supply Shortage, and not a Snatch', () => {
    const { A, C } = scenario({ A: { general: 'xu-huang', hand: 'supply-shortage snatch' }, C: { hand: 'kill' } });
    expect([A.can('supply-shortage', C), A.can('snatch', C)]).toEqual([true, false]);
  });
});
