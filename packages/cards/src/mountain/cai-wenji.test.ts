import { describe, expect, it } from 'vitest';
import { scenario } from '../testing/index.js';

describe('beige', () => {
  const lament = (judged: string) => {
    const game = scenario({
      A: { hand: 'kill flash', equipment: 'chitu' },
      C: { general: 'cai-wenji', equipment: 'dilu' },
      pile: judged,
    });
    game.A.use('kill', game.B);
    game.C.use('beige', 'dilu');
    return game;
  };

  it('heals the victim on a heart, and draws for them on a diamond', () => {
    const [heart, diamond] = [lament('peach♥3').B, lament('flash♦2').B];
    expect([heart.hp, heart.hand.length, diamond.hp, diamond.hand.length]).toEqual([4, 0, 3, 2]);
  });

  it('costs the source two cards on a club, and turns them over on a spade', () => {
    const { A } = lament('kill♣2');
    A.choose('flash', 'chitu');
    expect([A.hand, A.equipment, A.faceDown, lament('kill♠7').A.faceDown]).toEqual([[], [], false, true]);
  });

  it('follows a Kill along a chain, and the judgement is the victim’s for tiandu', () => {
    const { A, B, C, D } = scenario({
      A: { hand: 'fire-kill' },
      B: { chained: true },
      C: { general: 'cai-wenji', hand: 'duel' },
      D: { general: 'guo-jia', chained: true },
      pile: 'peach♥3',
    });
    A.use('fire-kill', B);
    C.pass();
    C.use('beige', 'duel');
    D.use('tiandu');
    expect([B.hp, D.hp, D.hand]).toEqual([3, 3, ['peach♥3']]);
  });

  it('is not for a Duel, or for the dead', () => {
    const { A, B, C } = scenario({
      A: { hand: 'duel kill' },
      B: { hp: 2 },
      C: { general: 'cai-wenji', hand: 'flash' },
    });
    A.use('duel', B);
    expect(C.isOffered('beige')).toBe(false);
    A.use('kill', B);
    expect(C.isOffered('beige')).toBe(false);
  });
});

describe('duanchang', () => {
  it('takes Cao Cao’s skills, the lord’s too, and leaves his bounty', () => {
    const { A, D } = scenario({
      A: { general: 'cao-cao', hand: 'kill' },
      D: { general: 'cai-wenji', hp: 1 },
      B: { role: 'renegade' },
    });
    A.use('kill', D);
    expect([A.skills, A.hand.length]).toEqual([[], 3]);
  });

  it('takes gained skills, and the pile of a lost one', () => {
    const { A, B, table } = scenario({
      A: { general: 'deng-ai', skills: ['jixi'], piles: { fields: 'duel♠1' }, hand: 'kill' },
      B: { general: 'cai-wenji', hp: 1 },
    });
    A.use('kill', B);
    expect([A.skills, A.pile('fields'), table.discards.includes('duel♠1')]).toEqual([[], [], true]);
  });

  it('takes the wushuang that wuqian gave, and leaves the armour without effect', () => {
    const { A, B, D } = scenario({
      A: { general: 'god-lu-bu', marks: { rage: 2 }, hand: 'kill' },
      D: { general: 'cai-wenji', hp: 1 },
    });
    A.use('wuqian', B);
    A.use('kill', D);
    expect([A.skills, B.marks]).toEqual([[], { 'wuqian-exposed': 1 }]);
  });

  it('takes the wansha that jilue gave', () => {
    const { A, B, C, D } = scenario({
      A: { general: 'god-sima-yi', skills: ['jilue'], marks: { patience: 1 }, hand: 'kill duel' },
      B: { hp: 1 },
      C: { hand: 'peach' },
      D: { general: 'cai-wenji', hp: 1 },
    });
    A.use('jilue');
    A.choose('merciless');
    A.use('kill', D);
    A.use('duel', B);
    expect(C.isOffered('peach')).toBe(true);
  });

  it('harms nobody if she dies with no killer', () => {
    const { A, B } = scenario({ A: { general: 'jia-xu' }, B: { general: 'cai-wenji', hp: 1 } });
    A.use('luanwu');
    expect([B.alive, A.skills]).toEqual([false, ['wansha', 'luanwu', 'weimu']]);
  });

  it('ends songwei for the lord’s followers', () => {
    const { A, B, C } = scenario({
      A: { general: 'cao-pi', hand: 'kill' },
      B: { general: 'cai-wenji', hp: 1 },
      C: { general: 'xu-chu', judgements: 'lightning' },
      pile: 'kill♣2',
    });
    A.use('kill', B);
    A.end();
    expect(C.isOffered('songwei')).toBe(false);
  });
});
