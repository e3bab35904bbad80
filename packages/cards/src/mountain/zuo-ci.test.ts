import { describe, expect, it } from 'vitest';
import { scenario } from '../testing/index.js';

describe('huashen', () => {
  it('borrows a skill, a kingdom and a gender, and shows only that form', () => {
    const { A, table } = scenario({ gameStart: true, unused: ['zhen-ji', 'guan-yu'], A: { general: 'zuo-ci' } });
    A.choose('form:zhen-ji:qingguo');
    expect([A.skills, A.kingdom, A.maxHp]).toEqual([['huashen', 'xinsheng', 'qingguo'], 'wei', 3]);
    expect(table.view(1).seats[0]).toMatchObject({
      gender: 'female',
      form: { player: 'zhen-ji', skill: 'qingguo' },
      piles: [{ id: 'forms', size: 2, players: ['zhen-ji'] }],
    });
    expect(table.log(1).join()).not.toContain('Guan Yu');
  });

  it('offers no god, nobody in play, and no lord, limited or awakening skill', () => {
    const { table } = scenario({
      gameStart: true,
      unused: ['god-cao-cao', 'cao-cao'],
      A: { general: 'zuo-ci' },
      B: { general: 'guan-yu' },
    });
    expect(table.position.actions()).toEqual(['form:cao-cao:jianxiong']);
  });

  it('changes as his turn ends and as it begins', () => {
    const { A, B } = scenario({
      players: 2,
      gameStart: true,
      unused: ['zhang-fei', 'guan-yu'],
      A: { general: 'zuo-ci' },
    });
    A.choose('form:zhang-fei:paoxiao');
    A.end();
    A.choose('form:guan-yu:wusheng');
    expect(A.skills).toEqual(['huashen', 'xinsheng', 'wusheng']);
    B.end();
    A.choose('form:zhang-fei:paoxiao');
    expect(A.skills).toEqual(['huashen', 'xinsheng', 'paoxiao']);
  });

  it('leaves him dying when he gives up buqu at 0 HP', () => {
    const { B, C, table } = scenario({
      turn: 'B',
      gameStart: true,
      unused: ['zhou-tai', 'guan-yu'],
      B: { general: 'zuo-ci', hp: 1, hand: 'duel' },
      C: { hand: 'kill' },
    });
    B.choose('form:zhou-tai:buqu');
    B.use('duel', C);
    C.play('kill');
    B.use('buqu');
    B.end();
    B.choose('form:guan-yu:wusheng');
    expect([B.alive, table.turn, table.view().seats[1]?.piles]).toEqual([false, 'C', []]);
  });
});

describe('xinsheng', () => {
  it('adds a form for each point, Wine included, and keeps the present one', () => {
    const { A, B, table } = scenario({
      gameStart: true,
      unused: ['guan-yu', 'zhang-fei', 'gan-ning', 'lu-bu'],
      A: { hand: 'wine kill' },
      B: { general: 'zuo-ci' },
    });
    B.choose(table.position.actions()[0]!);
    const { skills } = B;
    A.use('wine');
    A.use('kill', B);
    B.use('xinsheng');
    B.use('xinsheng');
    expect([table.settle().seats[1]?.piles[0]?.size, B.skills]).toEqual([4, skills]);
  });

  it('adds nothing once no general is left', () => {
    const { A, B, table } = scenario({
      gameStart: true,
      unused: ['guan-yu'],
      A: { hand: 'kill' },
      B: { general: 'zuo-ci' },
    });
    B.choose('form:guan-yu:wusheng');
    A.use('kill', B);
    B.use('xinsheng');
    expect(table.settle().seats[1]?.piles[0]?.size).toBe(1);
  });

  it('tells the others only how many he drew', () => {
    const { A, B, table } = scenario({ unused: ['guan-yu'], A: { hand: 'kill' }, B: { general: 'zuo-ci' } });
    A.use('kill', B);
    B.use('xinsheng');
    expect([table.log(0).at(-1), table.log(1).at(-1)]).toEqual(['B draws 1 general.', 'B draws Guan Yu.']);
  });
});
