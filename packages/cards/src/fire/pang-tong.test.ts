import { Translator } from '@peachgarden/engine';
import { describe, expect, it } from 'vitest';
import { scenario } from '../testing/index.js';

describe('lianhuan', () => {
  it('chains two players with a club', () => {
    const { A, B } = scenario({ A: { general: 'pang-tong', hand: 'kill♣2' } });
    A.use('lianhuan:iron-chain', 'kill', A, B);
    expect([A.chained, B.chained]).toEqual([true, true]);
  });

  it('recasts a club, and no other suit', () => {
    const { A } = scenario({ A: { general: 'pang-tong', hand: 'kill♣2 kill♠7' }, pile: 'peach♥3' });
    A.use('lianhuan', 'kill♣2');
    expect([A.hand, A.isOffered('lianhuan')]).toEqual([['kill♠7', 'peach♥3'], false]);
  });

  it('says which of its two picks recasts', () => {
    const { A, table } = scenario({ A: { general: 'pang-tong', hand: 'kill♣2' } });
    const labels = A.prompt!.picks.filter(({ kind }) => kind === 'skill').map(({ label }) => label);
    const worded = (locale: 'en' | 'zh-CN') =>
      labels.map((label) => new Translator(locale, table.registry.catalog).text(label));
    expect(worded('en')).toEqual(['Linked Ships: as Iron Chain', 'Linked Ships: recast']);
    expect(worded('zh-CN')).toEqual(['连环：当【铁索连环】', '连环：重铸']);
  });

  it('makes a black trick, which weimu keeps off', () => {
    const { A, B } = scenario({ A: { general: 'pang-tong', hand: 'kill♣2' }, B: { general: 'jia-xu' } });
    expect([A.can('lianhuan:iron-chain', 'kill', A), A.can('lianhuan:iron-chain', 'kill', B)]).toEqual([true, false]);
  });
});

describe('niepan', () => {
  it('starts him afresh, once a game', () => {
    const { A, B } = scenario({
      A: { hand: 'kill kill kill kill', equipment: 'crossbow' },
      B: {
        general: 'pang-tong',
        hp: 1,
        hand: 'duel',
        equipment: 'chitu',
        judgements: 'indulgence',
        chained: true,
        faceDown: true,
      },
      pile: 'kill♠7 kill♠8 kill♠9',
    });
    A.use('kill', B);
    B.use('niepan');
    expect([B.hp, B.hand, B.equipment, B.judgements, B.marks]).toEqual([3, ['kill♠7', 'kill♠8', 'kill♠9'], [], [], {}]);
    for (let left = 3; left > 0; left--) A.use('kill', B);
    expect([B.isOffered('niepan'), B.alive]).toEqual([false, false]);
  });

  it('is not spent by declining, and comes after the chances of earlier seats', () => {
    const { A, B, table } = scenario({
      A: { hand: 'kill peach duel' },
      B: { general: 'pang-tong', hp: 1, hand: 'peach' },
    });
    A.use('kill', B);
    A.pass();
    B.use('peach');
    expect(table.asked).toEqual(['A: play', 'A: respond', 'B: skill', 'B: respond']);
    A.use('duel', B);
    expect(B.isOffered('niepan')).toBe(true);
  });

  it('finishes though the Silver Lion ends the dying, and the fire that found him chained still spreads', () => {
    const { A, B, C } = scenario({
      A: { hand: 'fire-kill' },
      B: { general: 'pang-tong', hp: 1, equipment: 'silver-lion', chained: true },
      C: { chained: true },
    });
    A.use('fire-kill', B);
    B.use('niepan');
    expect([B.hp, B.hand.length, C.hp]).toEqual([3, 3, 3]);
  });
});
