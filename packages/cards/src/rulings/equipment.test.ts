import { expect, it } from 'vitest';
import { scenario } from '../testing/index.js';

it('R28: Kills used under the Crossbow still count', () => {
  const { A, B, table } = scenario({ A: { hand: 'kill♠7 kill♠8 kill♠9 qinggang-sword♠6', equipment: 'crossbow♣1' } });
  A.use('kill', B);
  A.use('kill', B);
  A.use('qinggang-sword');
  expect([A.can('kill', B), B.hp]).toEqual([false, 2]);
  expect(table.discards).toContain('crossbow♣1');
});

it('R29: armour works again after a cancelled Qinggang Kill', () => {
  const { A, B, C, table } = scenario({
    A: { hand: 'kill♠7 borrowed-sword♣12', equipment: 'qinggang-sword♠6' },
    B: { hand: 'flash♦2', equipment: 'renwang-shield♣2' },
    C: { hand: 'kill♣2', equipment: 'crossbow♣1' },
  });
  A.use('kill', B);
  B.use('flash');
  A.use('borrowed-sword', C, B);
  C.use('kill');
  expect(table.log()).toContain('Kill ♣2 has no effect on B.');
  expect([B.hp, C.equipment]).toEqual([4, ['crossbow♣1']]);
});

it('R30: ineffective is not cancelled', () => {
  const { A, B, table } = scenario({
    A: { hand: 'kill♠7 kill♥10 peach♥3', equipment: 'stone-axe♦5' },
    B: { hand: 'flash♦2', equipment: 'renwang-shield♣2' },
  });
  A.use('kill♠7', B);
  expect([table.asked, B.hp, A.can('kill♥10', B)]).toEqual([['A: play'], 4, false]);
});

it.each([
  ['dismantle♣3', 4],
  ['flash♦2', 3],
])('R31: a spear Kill has a colour only if both cards share it (with %s)', (second, hp) => {
  const { A, B } = scenario({
    A: { hand: 'dismantle♠3 dismantle♣3 flash♦2', equipment: 'serpent-spear♠12' },
    B: { equipment: 'renwang-shield♣2' },
  });
  A.use('serpent-spear', 'dismantle♠3', second, B);
  expect(B.hp).toEqual(hp);
});

it('R32: a Flash from Eight Trigrams lets the Green Dragon Blade follow up', () => {
  const { A, B } = scenario({
    A: { hand: 'kill♠7 kill♠8', equipment: 'green-dragon-blade♠5' },
    B: { equipment: 'eight-trigrams♠2' },
    pile: 'peach♥3 kill♣2',
  });
  A.use('kill♠7', B);
  B.use('eight-trigrams');
  A.use('green-dragon-blade', 'kill♠8');
  B.use('eight-trigrams');
  expect([B.hp, A.hand]).toEqual([3, []]);
});

it('R33: the Stone Axe cannot pay for itself, and range is not checked again', () => {
  const { A, D, table } = scenario({
    players: 6,
    A: { hand: 'kill♠7 flash♦3', equipment: 'stone-axe♦5 chitu♥5' },
    D: { hand: 'flash♦2', equipment: 'dilu♣5' },
  });
  A.use('kill', D);
  D.use('flash');
  expect(A.can('stone-axe', 'stone-axe♦5', 'flash♦3')).toBe(false);
  A.use('stone-axe', 'chitu', 'flash♦3');
  expect([D.hp, A.distanceTo(D)]).toEqual([3, 4]);
  expect(table.asked).toEqual(['A: play', 'D: answer', 'A: cards']);
});

it('R34a: the Halberd adds no target while another hand card is left', () => {
  const { A, B, C, D } = scenario({
    A: { hand: 'kill♠7 crossbow♣1', equipment: 'halberd♦12' },
    C: { hand: 'flash♦2' },
  });
  expect([A.can('kill', B, C, D), A.can('kill', B, C), A.can('kill', C)]).toEqual([false, false, true]);
});

it('R34b: with the last hand card the Halberd hits three targets, in action order', () => {
  const { A, B, C, D, table } = scenario({ A: { hand: 'kill♠7', equipment: 'halberd♦12' }, C: { hand: 'flash♦2' } });
  A.use('kill', D, B, C);
  expect(table.view().seats.map((seat) => seat.hp)).toEqual([4, 3, 4, 4]);
  C.use('flash');
  expect([B.hp, C.hp, D.hp]).toEqual([3, 4, 3]);
});

it('R35: the Ice Sword discards one card at a time', () => {
  const { A, B, table } = scenario({
    A: { hand: 'kill♠7', equipment: 'ice-sword♠2' },
    B: { general: 'lu-xun', hand: 'kill♣2' },
    pile: 'peach♥3 flash♦2',
  });
  A.use('kill', B);
  A.use('ice-sword');
  B.use('lianying');
  B.use('lianying');
  expect([B.hp, B.hand, table.discards]).toEqual([3, ['flash♦2'], ['kill♣2', 'peach♥3', 'kill♠7']]);
});

it('R36: the Kirin Bow comes before the loss of HP', () => {
  const { A, B } = scenario({
    A: { hand: 'kill♠7', equipment: 'kirin-bow♥5' },
    B: { general: 'sun-shangxiang', hp: 1, equipment: 'dilu♣5' },
    pile: 'peach♥3 kill♣2',
  });
  A.use('kill', B);
  A.use('kirin-bow');
  B.use('xiaoji');
  B.use('peach');
  expect([B.hp, B.hand]).toEqual([1, ['kill♣2']]);
});

it('R37: a weapon’s effect needs a Kill', () => {
  const { A, B, C, D, table } = scenario({
    A: { hand: 'duel♠1 barbarian-invasion♠7', equipment: 'kirin-bow♥5' },
    B: { equipment: 'dilu♣5' },
  });
  A.use('duel', B);
  A.use('barbarian-invasion');
  expect(table.asked).toEqual(['A: play', 'A: play']);
  expect([B.hp, B.equipment, C.hp, D.hp]).toEqual([2, ['dilu♣5'], 3, 3]);
});

const twinSwords = () =>
  scenario({
    A: { hand: 'kill♠7', equipment: 'twin-swords♠2' },
    B: { general: 'diao-chan', hand: 'flash♦2' },
    pile: 'peach♥3',
  });

it('R38a: the target of the Twin Swords may discard', () => {
  const { A, B } = twinSwords();
  A.use('kill', B);
  A.use('twin-swords');
  B.choose('flash');
  expect([B.hp, A.hand]).toEqual([2, []]);
});

it('R38b: the target of the Twin Swords may let the user draw', () => {
  const { A, B } = twinSwords();
  A.use('kill', B);
  A.use('twin-swords');
  B.pass();
  B.use('flash');
  expect([B.hp, A.hand]).toEqual([3, ['peach♥3']]);
});

it('R38c: the Twin Swords are not offered against the same gender', () => {
  const { A, D } = twinSwords();
  A.use('kill', D);
  expect(A.isOffered('twin-swords')).toBe(false);
});

it('R39: Eight Trigrams answers an Arrow Barrage, once', () => {
  const { A, B, C, D, table } = scenario({
    A: { hand: 'arrow-barrage♥1' },
    B: { hand: 'flash♦2', equipment: 'eight-trigrams♠2' },
    C: { hand: 'flash♦3', equipment: 'eight-trigrams♣2' },
    pile: 'peach♥3 kill♣2',
  });
  A.use('arrow-barrage');
  B.use('eight-trigrams');
  C.use('eight-trigrams');
  C.play('flash');
  expect(table.asked).toEqual(['A: play', 'B: skill', 'C: skill', 'C: answer']);
  expect([B.hp, B.hand, C.hp, D.hp]).toEqual([4, ['flash♦2'], 4, 3]);
});

it('R40: equipment that is spent gives nothing', () => {
  const { A, B, C, table } = scenario({
    A: { general: 'guan-yu', equipment: 'kirin-bow♥5' },
    B: { equipment: 'zixing♦13' },
  });
  expect(A.can('wusheng', 'kirin-bow', C)).toBe(false);
  A.use('wusheng', 'kirin-bow', B);
  expect([table.asked, B.hp, B.equipment]).toEqual([['A: play'], 3, ['zixing♦13']]);
});
