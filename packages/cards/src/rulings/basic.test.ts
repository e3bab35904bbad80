import { expect, it } from 'vitest';
import { scenario } from '../testing/index.js';

it('R01: the Kill limit counts a cancelled Kill', () => {
  const { A, B, D } = scenario({ A: { hand: 'kill♠7 kill♠8' }, B: { hand: 'flash♦2' } });
  A.use('kill♠7', B);
  B.use('flash');
  expect(A.can('kill♠8', D)).toBe(false);
  expect([B.hp, D.hp, A.hand]).toEqual([4, 4, ['kill♠8']]);
});

it('R02: distance is asymmetric and never below 1', () => {
  const { A, B, C, D } = scenario({ A: { equipment: 'chitu♥5' }, B: { equipment: 'dilu♣5' } });
  expect([A.distanceTo(B), A.distanceTo(C), A.distanceTo(D)]).toEqual([1, 1, 1]);
  expect([B.distanceTo(A), C.distanceTo(A), C.distanceTo(B), D.distanceTo(B)]).toEqual([1, 2, 2, 3]);
});

it('R03: dead seats do not count for distance', () => {
  const { A, C } = scenario({ A: { hand: 'snatch♠3 kill♠7' }, B: { dead: true }, C: { hand: 'flash♦2' } });
  A.use('snatch', C);
  A.use('kill', C);
  expect([A.hand, C.hp]).toEqual([['flash♦2'], 3]);
});

it('R04: in the play phase a Peach is only for its wounded user', () => {
  const { A, B } = scenario({ A: { hp: 3, hand: 'peach♥3 peach♥4' }, B: { hp: 2 } });
  expect(A.can('peach', B)).toBe(false);
  A.use('peach♥3');
  expect(A.isOffered('peach♥4')).toBe(false);
  expect([A.hp, A.hand, B.hp]).toEqual([4, ['peach♥4'], 2]);
});

it('R05: the hand limit is current HP', () => {
  const { A } = scenario({ A: { hp: 2, hand: 'kill♠7 kill♠8 flash♦2 flash♦3 peach♥3', equipment: 'crossbow♣1' } });
  A.end();
  expect(A.can('kill', 'kill')).toBe(false);
  expect(A.can('kill', 'kill', 'flash', 'flash')).toBe(false);
  expect(A.can('kill', 'kill', 'crossbow')).toBe(false);
  A.choose('kill', 'kill', 'flash♦2');
  expect(A.hand).toEqual(['flash♦3', 'peach♥3']);
});

it('R06: rescue starts with the turn player', () => {
  const { B, C, D, table } = scenario({
    turn: 'B',
    A: { hand: 'peach♥3' },
    B: { hand: 'kill♠7 peach♥4' },
    C: { hp: 1, hand: 'peach♥6' },
    D: { hand: 'peach♥7' },
  });
  B.use('kill', C);
  D.use('peach');
  expect(table.asked).toEqual(['B: play', 'B: respond', 'C: respond', 'D: respond']);
  expect([C.hp, C.hand]).toEqual([1, ['peach♥6']]);
});

it('R07: negative HP needs several Peaches', () => {
  const { B, C, table } = scenario({
    turn: 'B',
    phase: 'judge',
    B: { hp: 1, hand: 'peach♥3', judgements: 'lightning♠1' },
    C: { hand: 'peach♥4 peach♥6 peach♥7' },
    pile: 'kill♠9',
  });
  const hps = [table.view().seats[1]?.hp];
  for (const rescuer of [B, C, C]) {
    rescuer.use('peach');
    hps.push(table.view().seats[1]?.hp);
  }
  expect(hps).toEqual([-2, -1, 0, 1]);
  expect(C.isOffered('peach')).toBe(false);
  expect([C.hand, table.turn, table.phase]).toEqual([['peach♥7'], 'B', 'play']);
  expect(table.discards).toContain('lightning♠1');
});

it('R08: rescue is a single round', () => {
  const { B, C, D, table } = scenario({
    turn: 'B',
    phase: 'judge',
    B: { hp: 2, judgements: 'lightning♠1' },
    C: { hand: 'peach♥3' },
    D: { hand: 'peach♥4' },
    pile: 'eight-trigrams♠2',
  });
  C.pass();
  D.use('peach');
  expect(table.asked).toEqual(['C: respond', 'D: respond']);
  expect([B.alive, B.hp, table.turn]).toEqual([false, 0, 'C']);
  expect(table.discards).toContain('peach♥4');
});

it('R09: a reshuffle leaves out cards that are still resolving', () => {
  const { A, table } = scenario({
    A: { hand: 'ex-nihilo♥7' },
    pile: 'kill♠7',
    discards: 'flash♦2 flash♦3',
    onlyThese: true,
  });
  A.use('ex-nihilo');
  expect(A.hand).toEqual([expect.stringMatching(/^flash/), 'kill♠7']);
  expect([A.hand[0], ...table.pile].sort()).toEqual(['flash♦2', 'flash♦3']);
  expect(table.discards).toEqual(['ex-nihilo♥7']);
});

it('R10: running out of cards is a draw', () => {
  const { A, table } = scenario({ A: { hand: 'ex-nihilo♥7' }, pile: 'kill♠7', onlyThese: true });
  A.use('ex-nihilo');
  expect([table.winners, A.hand]).toEqual([[], []]);
});

it('R11: a played Kill is not a used Kill', () => {
  const { A, B } = scenario({ A: { hand: 'duel♠1 kill♠7 kill♠8' }, B: { hand: 'kill♣2' } });
  A.use('duel', B);
  B.play('kill♣2');
  A.play('kill♠7');
  A.use('kill♠8', B);
  expect([A.hp, B.hp]).toEqual([4, 2]);
});

it('R12: only those involved see a card taken from a hand', () => {
  const { A, B, C, D, table } = scenario({
    A: { hand: 'snatch♠3 snatch♠4' },
    B: { hand: 'peach♥3', equipment: 'crossbow♣1' },
  });
  A.use('snatch', B);
  A.choose('hand');
  A.use('snatch', B);
  A.choose('crossbow');
  for (const { index } of [A, B]) expect(table.log(index)).toContain('A takes Peach ♥3 from B.');
  for (const { index } of [C, D]) {
    expect(table.log(index)).toContain('A takes 1 card from B.');
    expect(table.log(index)).toContain('A takes Crossbow ♣A from B.');
    expect(JSON.stringify([table.log(index), table.view(index)])).not.toContain('each');
  }
  expect(A.hand).toEqual(['crossbow♣1', 'peach♥3']);
});
