import { expect, it } from 'vitest';
import { scenario } from '../testing/index.js';

it('R13: a Nullification covers one target', () => {
  const { A, B, C, D, table } = scenario({
    A: { hand: 'barbarian-invasion♠7' },
    B: { hand: 'nullification♠11' },
    live: true,
    D: { hand: 'flash♦2' },
  });
  A.use('barbarian-invasion');
  B.use('nullification');
  expect([B.hp, C.hp, D.hp]).toEqual([4, 3, 3]);
  // D, asked in live play for having any card at all, shows the windows: the Nullification's, then C's, then D's.
  expect(table.asked).toEqual(['A: play', 'B: respond', 'D: respond', 'D: respond', 'D: respond', 'D: answer']);
});

it('R14: two Nullifications let a trick resolve, and its window does not reopen', () => {
  const { A, B } = scenario({
    A: { hand: 'ex-nihilo♥7 nullification♣12' },
    B: { hand: 'nullification♠11 nullification♣13' },
    pile: 'kill♠7 flash♦2',
  });
  A.use('ex-nihilo');
  B.use('nullification♠11');
  A.use('nullification♣12');
  B.pass();
  expect(B.isOffered('nullification')).toBe(false);
  expect([A.hand, B.hand]).toEqual([['flash♦2', 'kill♠7'], ['nullification♣13']]);
});

it('R15: three Nullifications cancel a trick', () => {
  const { A, B, C, table } = scenario({
    A: { hand: 'dismantle♠3 nullification♣12' },
    B: { hand: 'nullification♠11', equipment: 'crossbow♣1' },
    C: { hand: 'nullification♣13' },
  });
  A.use('dismantle', B);
  B.use('nullification');
  A.use('nullification');
  C.use('nullification');
  expect(table.asked).toEqual(['A: play', 'A: respond', 'B: respond', 'A: respond', 'C: respond']);
  expect(B.equipment).toEqual(['crossbow♣1']);
  expect(table.discards.sort()).toEqual(['dismantle♠3', 'nullification♠11', 'nullification♣12', 'nullification♣13']);
});

it('R16: the user can lose a Duel', () => {
  const { A, C, table } = scenario({ A: { hand: 'duel♠1 kill♠7' }, C: { hand: 'kill♣2 kill♣3' } });
  A.use('duel', C);
  C.play('kill');
  A.play('kill');
  C.play('kill');
  expect([A.hp, C.hp]).toEqual([3, 4]);
  expect(table.events.at(-1)).toMatchObject({ key: 'table.damage', params: { from: { seat: C.index } } });
});

it('R17: Dismantle does nothing if no card is left', () => {
  const { A, B, D, table } = scenario({ A: { hand: 'dismantle♠3 nullification♣12' }, B: { hand: 'nullification♠11' } });
  expect(A.can('dismantle', D)).toBe(false);
  A.use('dismantle', B);
  B.use('nullification');
  A.use('nullification');
  expect(table.asked).not.toContain('A: take');
  expect(A.prompt?.id).toBe('play');
});

it('R18: Snatch goes by distance, and reaches the judgement zone', () => {
  const { A, B, C, D } = scenario({
    A: { hand: 'snatch♠3', equipment: 'kirin-bow♥5' },
    B: { equipment: 'dilu♣5' },
    C: { hand: 'flash♦2' },
    D: { judgements: 'indulgence♠6' },
  });
  expect([A.can('snatch', B), A.can('snatch', C)]).toEqual([false, false]);
  A.use('snatch', D);
  expect(A.hand).toEqual(['indulgence♠6']);
});

it('R19: a refused Borrowed Sword puts the weapon in its user’s hand', () => {
  const { A, B, C, D } = scenario({ A: { hand: 'borrowed-sword♣12' }, B: { hand: 'kill♠7', equipment: 'crossbow♣1' } });
  expect(A.can('borrowed-sword', B, D)).toBe(false);
  A.use('borrowed-sword', B, C);
  B.pass();
  expect([A.hand, A.equipment, B.hand]).toEqual([['crossbow♣1'], [], ['kill♠7']]);
});

it('R20: a Borrowed Sword may be aimed at its user, and spends no Kill of theirs', () => {
  const { A, B, table } = scenario({
    A: { hand: 'borrowed-sword♣12 kill♠8' },
    B: { hand: 'kill♠7', equipment: 'crossbow♣1' },
  });
  A.use('borrowed-sword', B, A);
  B.use('kill');
  expect(table.events.at(-1)).toMatchObject({ key: 'table.damage', params: { from: { seat: B.index } } });
  A.use('kill♠8', B);
  expect([A.hp, B.hp, B.equipment]).toEqual([3, 3, ['crossbow♣1']]);
});

it('R21: a cancelled pick of a Harvest leaves a card over', () => {
  const { A, B, C, D, table } = scenario({
    A: { hand: 'harvest♥3' },
    D: { hand: 'nullification♠11' },
    pile: 'peach♥4 kill♠7 flash♦2 duel♠1',
  });
  A.use('harvest');
  expect(table.view('public').processing.map((card) => card.id)).toEqual(['harvest', 'peach', 'kill', 'flash', 'duel']);
  A.choose('peach');
  D.use('nullification');
  C.choose('kill');
  D.choose('flash');
  expect([A.hand, B.hand, C.hand, D.hand]).toEqual([['peach♥4'], [], ['kill♠7'], ['flash♦2']]);
  expect(table.discards).toContain('duel♠1');
});

it('R22: Peach Garden opens no window for the unwounded', () => {
  const { A, B, C, table } = scenario({
    A: { hp: 3, hand: 'peach-garden♥1' },
    B: { hand: 'nullification♠11 nullification♣12' },
    C: { hp: 2 },
  });
  A.use('peach-garden');
  B.pass();
  B.use('nullification');
  // B's second Nullification could answer the first, and then finds no window for D.
  expect(table.asked).toEqual(['A: play', 'B: respond', 'B: respond', 'B: respond']);
  expect([A.hp, C.hp]).toEqual([4, 2]);
});

it('R23: a delayed trick is nullified in the judge phase', () => {
  const { A, B, table } = scenario({
    A: { hand: 'indulgence♠6' },
    B: { hand: 'nullification♠11' },
    pile: 'kill♠7 kill♠8',
  });
  A.use('indulgence', B);
  expect(B.isOffered('nullification')).toBe(false);
  A.end();
  B.use('nullification');
  expect([B.hand, table.turn, table.phase]).toEqual([['kill♠7', 'kill♠8'], 'B', 'play']);
  expect(table.discards).toContain('indulgence♠6');
});

it('R24: the last delayed trick placed is judged first', () => {
  const { A, table } = scenario({
    phase: 'judge',
    A: { judgements: 'lightning♠1 indulgence♣6' },
    pile: 'kill♠7 peach♥3 flash♦2 flash♦3 flash♦4',
  });
  expect(table.log()).toContain('A skips the play phase.');
  expect(table.log()).toContain('Lightning ♠A moves in front of B.');
  expect([A.hp, A.hand]).toEqual([4, ['flash♦2', 'flash♦3']]);
});

it('R25: a nullified Lightning passes on', () => {
  const { A, B } = scenario({
    phase: 'judge',
    A: { hand: 'nullification♠11', judgements: 'lightning♠1' },
    pile: 'kill♠7 kill♠8',
  });
  A.use('nullification');
  expect([B.judgements, A.hp, A.hand]).toEqual([['lightning♠1'], 4, ['kill♠7', 'kill♠8']]);
});

it('R26: Lightning skips a player who has one', () => {
  const { A, B, C } = scenario({
    phase: 'judge',
    A: { judgements: 'lightning♠1' },
    B: { judgements: 'lightning♥12' },
    pile: 'kill♠10',
  });
  expect([A.hp, B.judgements, C.judgements]).toEqual([4, ['lightning♥12'], ['lightning♠1']]);
});

it('R27: no player has two delayed tricks of one name', () => {
  const { A, B, C } = scenario({
    A: { hand: 'indulgence♣6 lightning♠1 lightning♥12' },
    B: { judgements: 'indulgence♠6' },
  });
  A.use('lightning♠1');
  expect([A.isOffered('lightning♥12'), A.can('indulgence', B)]).toEqual([false, false]);
  A.use('indulgence', C);
  expect(C.judgements).toEqual(['indulgence♣6']);
});
