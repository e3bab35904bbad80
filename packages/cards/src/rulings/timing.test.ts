import { expect, it } from 'vitest';
import { scenario } from '../testing/index.js';
import { Translator } from '@peachgarden/engine';
import { definePlayer, defineSkill } from '@peachgarden/kingdoms';
import type { SkillDefinition, Triggers } from '@peachgarden/kingdoms';

const text = { en: { name: 'Test' } };
const skill = (id: string, on: Triggers): SkillDefinition => defineSkill({ id, text, on });
const general = (...skills: SkillDefinition[]) => definePlayer({ id: 'tester', text, hp: 4, skills });
const drawOne: Triggers['afterDamage'] = { effect: ({ table, owner }) => table.draw(owner) };

it('a player orders their own skills at one window, and each gets one chance', () => {
  const { A, B } = scenario({
    A: { hand: 'kill' },
    B: { general: general(skill('first', { afterDamage: drawOne }), skill('second', { afterDamage: drawOne })) },
  });
  A.use('kill', B);
  B.use('second');
  expect(B.isOffered('second')).toBe(false);
  B.use('first');
  expect(B.hand.length).toBe(2);
});

it('a compulsory skill has no priority, and cannot be passed', () => {
  const must = skill('must', { afterDamage: { ...drawOne, compulsory: true } });
  const { A, B } = scenario({
    A: { hand: 'kill' },
    B: { general: general(must, skill('may', { afterDamage: drawOne })) },
  });
  A.use('kill', B);
  expect(B.prompt?.picks.map((pick) => pick.action)).toEqual(['skill:must', 'skill:may']);
  B.use('may');
  expect(B.hand.length).toBe(2);
});

it('a skill’s condition is checked when its chance comes', () => {
  const empty = skill('empty', { afterDamage: { ...drawOne, when: ({ owner }) => owner.handSize === 0 } });
  const { A, B } = scenario({
    A: { hand: 'kill' },
    B: { general: general(empty, skill('always', { afterDamage: drawOne })) },
  });
  A.use('kill', B);
  B.use('always');
  expect(B.isOffered('empty')).toBe(false);
});

it('a class once passed is not revisited', () => {
  const { A, B } = scenario({
    turn: 'B',
    A: { general: 'cao-cao', equipment: 'eight-trigrams' },
    B: { hand: 'kill' },
    C: { general: 'xu-chu', hand: 'flash' },
    pile: 'kill♠7',
  });
  B.use('kill', A);
  A.use('eight-trigrams');
  expect([A.isOffered('hujia'), A.hp]).toEqual([false, 3]);
});

it('an effect that is attached to a Kill outlives its user', () => {
  const { B, C, D, table } = scenario({
    turn: 'B',
    B: { general: 'lu-bu', hp: 1, hand: 'wine kill', equipment: 'halberd' },
    C: { general: 'xiahou-dun' },
    D: { hand: 'flash' },
    pile: 'kill♠8',
  });
  B.use('wine');
  B.use('kill', C, D);
  C.use('ganglie');
  D.use('flash');
  expect([B.alive, C.hp, D.hp, table.turn]).toEqual([false, 2, 2, 'C']);
});

it('a seat stops counting for distance as soon as it dies', () => {
  const { A, B, C } = scenario({ players: 5, A: { hand: 'kill' }, B: { hp: 1 } });
  expect(A.distanceTo(C)).toBe(2);
  A.use('kill', B);
  expect(A.distanceTo(C)).toBe(1);
});

it('a chain’s first victim is rescued before it spreads, and it spreads in full', () => {
  const { A, B, C } = scenario({
    A: { hand: 'wine fire-kill' },
    B: { hp: 1, chained: true, hand: 'peach peach' },
    C: { chained: true },
  });
  A.use('wine');
  A.use('fire-kill', B);
  B.use('peach');
  B.use('peach');
  expect([B.hp, B.chained, C.hp]).toEqual([1, false, 2]);
});

it('chain damage has no source once the source has died', () => {
  const { B, C, D, table } = scenario({
    turn: 'B',
    B: { hp: 1, hand: 'fire-kill' },
    C: { general: 'xiahou-dun', chained: true },
    D: { hp: 1, chained: true },
    pile: 'kill♠8',
  });
  B.use('fire-kill', C);
  C.use('ganglie');
  expect([B.alive, D.alive, table.winners]).toEqual([false, false, ['A', 'C']]);
  expect(table.events.findLast(({ key }) => key === 'table.fire-damage')?.params?.from).toBeUndefined();
});

it('the discards are shuffled as soon as the pile empties', () => {
  const { A, table } = scenario({
    A: { hand: 'ex-nihilo♥7' },
    pile: 'kill♠7 kill♠8',
    discards: 'flash♦2',
    onlyThese: true,
  });
  A.use('ex-nihilo');
  expect([table.pile, table.discards]).toEqual([['flash♦2'], ['ex-nihilo♥7']]);
});

it('a discarded card waits on the table during its triggers, and so misses their reshuffle', () => {
  const { A, B, table } = scenario({
    A: { hand: 'dismantle♠3' },
    B: { general: 'lu-xun', hand: 'kill♠7' },
    pile: 'peach♥3',
    discards: 'flash♦2',
    onlyThese: true,
  });
  A.use('dismantle', B);
  B.use('lianying');
  expect([table.pile, table.discards]).toEqual([['flash♦2'], ['kill♠7', 'dismantle♠3']]);
});

it('a judgement with no card left to turn ends the game in a draw', () => {
  const { table } = scenario({ phase: 'judge', A: { judgements: 'lightning' }, onlyThese: true });
  expect(table.winners).toEqual([]);
});

it('a converted card is not converted again', () => {
  const { A, B } = scenario({ A: { general: 'zhao-yun', hand: 'flash', equipment: 'vermilion-fan' } });
  expect([A.can('longdan', 'flash', B), A.can('vermilion-fan', 'flash', B)]).toEqual([true, false]);
});

it('a borrowed Kill is neither counted nor limited', () => {
  const { A, B, C } = scenario({
    A: { hand: 'borrowed-sword borrowed-sword' },
    B: { hand: 'kill kill kill', equipment: 'twin-swords' },
  });
  for (let times = 0; times < 2; times++) {
    A.use('borrowed-sword', B, C);
    B.use('kill');
  }
  A.end();
  B.use('kill', C);
  expect(C.hp).toBe(1);
});

it('a demand for two cards says so before the first is spent', () => {
  const { A, B, table } = scenario({
    A: { general: 'lu-bu', hand: 'kill♠7 duel♠1 kill♠8' },
    B: { hand: 'flash flash kill' },
  });
  const asked = (): string => new Translator('en', table.registry.catalog).text(B.prompt?.message ?? '');
  A.use('kill♠7', B);
  expect(asked()).toBe('A uses Kill ♠7 on you. Answer with Flash? You need 2, one after another.');
  B.use('flash');
  expect(asked()).toBe('A uses Kill ♠7 on you. Answer with Flash?');
  A.use('duel', B);
  expect(asked()).toBe('Duel ♠A from A: play Kill? You need 2, one after another.');
});

it('a player’s own card is not said to come from them', () => {
  const { A, B, table } = scenario({ A: { hand: 'duel♠1 kill' }, B: { hand: 'kill' } });
  A.use('duel', B);
  B.play('kill');
  expect(new Translator('en', table.registry.catalog).text(A.prompt?.message ?? '')).toBe(
    'Duel ♠A against B: play Kill?',
  );
});

const lessen = {
  compulsory: true,
  effect: ({ damage }: { damage: { amount: number } }) => void (damage.amount -= 1),
};

it.each([
  ['its victim’s', {}, { general: general(skill('lessen', { takingDamage: lessen })) }],
  ['its source’s', { general: general(skill('lessen', { dealingDamage: lessen })) }, {}],
])('fire damage that %s skill lowers to 0 is not raised by Vine Armour, and the chains stay', (_, source, victim) => {
  const { A, B, C } = scenario({
    A: { ...source, hand: 'fire-kill' },
    B: { ...victim, equipment: 'vine-armor', chained: true },
    C: { chained: true },
  });
  A.use('fire-kill', B);
  expect([B.hp, B.chained, C.hp, C.chained]).toEqual([4, true, 4, true]);
});

it('a recovery that is lowered to 0 is not raised again', () => {
  const by = (change: number): Triggers => ({
    recovering: { compulsory: true, anyone: true, effect: ({ recovery }) => void (recovery.amount += change) },
  });
  const { A } = scenario({
    A: { general: general(skill('wither', by(-1))), hp: 2, hand: 'peach' },
    B: { general: definePlayer({ id: 'nurse', text, hp: 4, skills: [skill('tend', by(1))] }) },
  });
  A.use('peach');
  expect(A.hp).toBe(2);
});
