import { describe, expect, it } from 'vitest';
import { scenario } from '../testing/index.js';

describe('huoshou', () => {
  it('spares him, and earns him the bounty of another’s invasion', () => {
    const { A, B, D } = scenario({ A: { hand: 'barbarian-invasion' }, B: { general: 'meng-huo' }, D: { hp: 1 } });
    A.use('barbarian-invasion');
    expect([B.hp, D.alive, A.hand.length, B.hand.length]).toEqual([4, false, 0, 3]);
  });

  it('brings ganglie down on him, and once he is dead the damage has no source', () => {
    const { A, B, C, D } = scenario({
      A: { hand: 'barbarian-invasion' },
      B: { general: 'meng-huo', hp: 1 },
      C: { general: 'xiahou-dun' },
      D: { general: 'xiahou-dun' },
      pile: 'kill♠7',
    });
    A.use('barbarian-invasion');
    C.use('ganglie');
    expect([D.isOffered('ganglie'), B.alive, D.hp, A.hp]).toEqual([false, false, 3, 4]);
  });

  it('does nothing against an Arrow Barrage', () => {
    const { A, B } = scenario({ A: { hand: 'arrow-barrage' }, B: { general: 'meng-huo' }, D: { hp: 1 } });
    A.use('arrow-barrage');
    expect([B.hp, A.hand.length]).toEqual([3, 3]);
  });
});

describe('zaiqi', () => {
  it('heals for each heart, and takes the rest', () => {
    const { A, table } = scenario({
      phase: 'draw',
      A: { general: 'meng-huo', hp: 1 },
      pile: 'peach♥3 flash♦2 peach♥4',
    });
    A.use('zaiqi');
    expect([A.hp, A.hand, table.discards]).toEqual([3, ['flash♦2'], ['peach♥3', 'peach♥4']]);
  });

  it('needs a wound', () => {
    expect(scenario({ phase: 'draw', A: { general: 'meng-huo' } }).A.isOffered('zaiqi')).toBe(false);
  });

  it('is no judgement for guicai, and replaces the card of yingzi too', () => {
    const { A, B } = scenario({
      phase: 'draw',
      A: { general: 'meng-huo', hp: 3, skills: ['yingzi'] },
      B: { general: 'sima-yi', hand: 'kill' },
      pile: 'flash♦2',
    });
    A.use('yingzi');
    A.use('zaiqi');
    expect([B.isOffered('guicai'), A.hp, A.hand]).toEqual([false, 3, ['flash♦2']]);
  });
});
