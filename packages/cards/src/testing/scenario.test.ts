import { definePack } from '@peachgarden/engine';
import { describe, expect, it } from 'vitest';
import { defineCard, defineMark, definePile, definePlayer } from '@peachgarden/kingdoms';
import { scenario } from './index.js';
import type { ScenarioSetup } from './index.js';

const text = { en: { name: 'Test' } };

describe('setting a position', () => {
  it('takes gained skills, and the marks and piles that plugins keep, by id', () => {
    const keeps = [definePile({ id: 'barn', text })];
    const plugins = [defineCard({ id: 'cart', kind: 'equipment', slot: 'armour', text, keeps })];
    const { A } = scenario({
      plugins,
      A: { general: 'dian-wei', maxHp: 6, skills: ['yinghun'], marks: { drunk: 2 }, piles: { barn: 'kill♠7' } },
    });
    expect([A.hp, A.skills, A.marks, A.pile('barn')]).toEqual([6, ['qiangxi', 'yinghun'], { drunk: 2 }, ['kill♠7']]);
    expect(() => scenario({ plugins, A: { marks: { barn: 1 } } })).toThrow(/The mark "barn" is not one of: .*drunk/);
  });

  it('lays out the named cards, and shuffles the rest of both decks below the pile', () => {
    const { A, B, table } = scenario({
      A: { general: 'guan-yu', hp: 2, hand: 'peach♥Q kill♠7', equipment: ['crossbow♣1'], judgements: 'lightning♠1' },
      B: { chained: true },
      pile: 'flash♦2 flash♦2 duel♠1',
      discards: 'wine♠3',
    });
    expect([A.hp, A.maxHp, A.hand, A.equipment, A.judgements]).toEqual([
      2,
      4,
      ['kill♠7', 'peach♥12'],
      ['crossbow♣1'],
      ['lightning♠1'],
    ]);
    expect(B.chained).toBe(true);
    expect(table.pile.slice(0, 3)).toEqual(['flash♦2', 'flash♦2', 'duel♠1']);
    expect(table.pile).toHaveLength(160 - 5);
    expect(table.discards).toEqual(['wine♠3']);
    expect(table.log()).toEqual([]);
  });

  it('gives a bare id a copy that is not named elsewhere, and makes copies that are not printed', () => {
    const { A, B } = scenario({ A: { hand: 'crossbow' }, B: { hand: 'crossbow♣1 peach♠2' } });
    expect([A.hand, B.hand]).toEqual([['crossbow♦1'], ['crossbow♣1', 'peach♠2']]);
  });

  it('fills in the roles that are not named, and hides all but the lord’s', () => {
    const { table } = scenario({ B: { role: 'lord' }, E: {} });
    expect(table.view().seats.map((seat) => seat.role)).toEqual(['renegade', 'lord', 'loyalist', 'rebel', 'rebel']);
    expect(table.view('public').seats.map((seat) => seat.role)).toEqual([
      undefined,
      'lord',
      undefined,
      undefined,
      undefined,
    ]);
    expect(table.view().seats.map((seat) => seat.hp)).toEqual([4, 5, 4, 4, 4]);
  });

  it('takes cards, generals, packs, marks and piles that the test defines', () => {
    const gift = defineCard({
      id: 'gift',
      kind: 'basic',
      text,
      targets: 'self',
      effect: ({ table, user }) => table.draw(user),
    });
    const giant = definePlayer({ id: 'giant', text, hp: 9 });
    const pack = definePack({ id: 'more', version: '1', players: [definePlayer({ id: 'dwarf', text, hp: 1 })] });
    const [mark, pile] = [defineMark({ id: 'rage', lasts: 'game', text }), definePile({ id: 'store', text })];
    const { A, B } = scenario({
      plugins: [gift, pack],
      A: { general: giant, hand: 'gift', marks: [[mark, 3]], piles: [[pile, 'kill♠7']] },
      B: { general: 'dwarf' },
      pile: 'flash♦2',
    });
    A.use('gift');
    expect([A.hp, B.hp, A.hand, A.marks, A.pile('store')]).toEqual([9, 1, ['flash♦2'], { rage: 3 }, ['kill♠7']]);
  });

  it.each<[unknown, RegExp]>([
    [{ A: { equip: 'crossbow' } }, /A's field "equip" is not one of: .*equipment/],
    [{ deck: [] }, /The field "deck"/],
    [{ A: { hand: 'kil♠7' } }, /kil.*kill/],
    [{ A: { general: 'guanyu' } }, /guan-yu/],
    [{ A: { hp: 5 } }, /hp of A must be from 1 to 4/],
    [{ A: { equipment: 'kill♠7' } }, /kill♠7 has no place in the equipment zone of A/],
    [{ A: { equipment: 'crossbow♣1 halberd♦12' } }, /halberd♦12 has no place/],
    [{ B: { judgements: 'duel♠1' } }, /duel♠1 has no place in the judgement zone of B/],
    [{ A: { role: 'rebel' }, B: { role: 'rebel' } }, /"rebel" 2 times/],
    [{ players: 3, D: {} }, /The seat "D"/],
    [{ phase: 'main' }, /The phase "main"/],
    [{ plugins: [{ id: 'raw' }] }, /defineCard/],
  ])('refuses %j', (setup, message) => {
    expect(() => scenario(setup as ScenarioSetup)).toThrow(message);
  });
});

describe('taking steps', () => {
  const attack = () => {
    const game = scenario({ A: { hand: 'kill♠7 kill♠8' }, B: { hand: 'flash♦2', equipment: 'eight-trigrams' } });
    game.A.use('kill♠7', game.B);
    return game;
  };

  it('declines whatever is not listed, but never ends the play phase', () => {
    const { B, table } = attack();
    expect([B.hp, table.turn, table.phase]).toEqual([3, 'A', 'play']);
    expect(table.asked).toEqual(['A: play', 'B: skill', 'B: answer']);
  });

  it('looks ahead with can, and changes nothing', () => {
    const { A, B, table } = attack();
    expect([B.can('flash'), B.can('peach'), A.can('kill', B)]).toEqual([true, false, false]);
    expect(table.position.prompt).toBe('skill');
  });

  it('fails a wrong step with the prompts and the picks that were on offer', () => {
    const { B } = attack();
    expect(() => B.use('peach')).toThrow(
      /B cannot choose peach: peach was not offered\.\n.*skill:eight-trigrams, pass\n.*Answer with Flash\?" and is offered: flash♦2, pass\n {2}Now: A is asked "Your turn.*offered: pass$/,
    );
  });

  it('points to end() when a seat passes with nothing to decline', () => {
    expect(() => scenario({}).A.pass()).toThrow(/A cannot choose pass: it has nothing to decline, and end\(\) ends/);
  });

  it('fails a step with a wrong target, too few picks or too many', () => {
    const fresh = () => scenario({ A: { hand: 'kill♠7 ex-nihilo' } });
    const [far, short, long] = [fresh(), fresh(), fresh()];
    expect(() => far.A.use('kill', far.C)).toThrow(/C was not offered.*has picked kill♠7, and is offered: B, D/s);
    expect(() => short.A.use('kill')).toThrow(/needs more picks/);
    expect(() => long.A.use('ex-nihilo', long.B)).toThrow(/complete before B/);
  });

  it('stops at a choice that must be made, unless there is only one way to make it', () => {
    const { A, B, table } = scenario({ A: { hand: 'dismantle dismantle' }, B: { hand: 'kill', equipment: 'dilu' } });
    A.use('dismantle', B);
    expect(A.prompt?.id).toBe('take');
    expect(() => A.end()).toThrow(/hand:random, equipment:dilu♣5/);
    A.choose('dilu');
    A.use('dismantle', B);
    expect([B.hand, table.position.quiet]).toEqual([[], true]);
  });

  it('tells a pick that is offered from a choice that is whole', () => {
    const { A, B } = scenario({ A: { hand: 'kill kill flash' }, B: { general: 'xun-yu' } });
    expect([A.can('kill'), A.isOffered('kill'), A.isOffered('flash')]).toEqual([false, true, false]);
    A.use('kill', B);
    expect([B.isOffered('jieming'), A.isOffered('kill'), B.can('jieming', B)]).toEqual([true, false, true]);
  });

  it('names a seat that the table lacks', () => {
    expect(() => scenario().E.hp).toThrow(/no seat E/);
  });
});
