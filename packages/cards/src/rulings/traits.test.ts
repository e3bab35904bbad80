import { expect, it } from 'vitest';
import { scenario } from '../testing/index.js';
import { defineCard, oneOtherPlayer } from '@peachgarden/kingdoms';

// Cards that no built-in file has heard of. They join in by their kind and their traits alone.

const text = { en: { name: 'New card' } };

const ambush = defineCard({
  id: 'ambush',
  kind: 'trick',
  text,
  targets: { within: 1 },
  *effect({ table, user, target }) {
    if (!(yield* table.askToPlay(target, 'flash'))) yield* table.damage({ from: user, to: target });
  },
});
const frostKill = defineCard({
  id: 'frost-kill',
  kind: 'basic',
  traits: ['kill'],
  text,
  targets: { within: 'range' },
  cancelledBy: 'flash',
  effect: ({ table, user, target }) => table.damage({ from: user, to: target }),
});
const sidestep = defineCard({ id: 'sidestep', kind: 'basic', traits: ['flash'], text });
const flood = defineCard({
  id: 'flood',
  kind: 'trick',
  traits: ['area-attack'],
  text,
  targets: 'all-others',
  effect: ({ table, user, target }) => table.damage({ from: user, to: target }),
});
const plague = defineCard({
  id: 'plague',
  kind: 'trick',
  text,
  targets: oneOtherPlayer,
  delayed: { hits: ({ color }) => color === 'black' },
  effect: ({ table, target }) => table.loseHp(target),
});
const elixir = defineCard({
  id: 'elixir',
  kind: 'basic',
  traits: ['peach'],
  text,
  responds: { dying: { effect: ({ table, target }) => table.recover(target) } },
});
const mule = defineCard({ id: 'mule', kind: 'equipment', slot: 'plus-horse', traits: ['horse'], text });
const pike = defineCard({ id: 'pike', kind: 'equipment', slot: 'weapon', range: 2, text });
const plate = defineCard({ id: 'plate', kind: 'equipment', slot: 'armour', text, modify: { effective: () => false } });

const plugins = [ambush, frostKill, sidestep, flood, plague, elixir, mule, pike, plate];

it('a new trick feeds jizhi, reaches further with qicai, and can be nullified', () => {
  const { A, C } = scenario({
    plugins,
    A: { general: 'huang-yueying', hand: 'ambush' },
    C: { hand: 'nullification' },
    pile: 'kill♠7',
  });
  A.use('ambush', C);
  A.use('jizhi');
  C.use('nullification');
  expect([A.hand, C.hp]).toEqual([['kill♠7'], 4]);
});

it('a new trick’s demand for a Flash offers Eight Trigrams, and its damage feeds jianxiong', () => {
  const { A, B } = scenario({
    plugins,
    A: { hand: 'ambush♠7' },
    B: { general: 'cao-cao', equipment: 'eight-trigrams' },
    pile: 'kill♠7',
  });
  A.use('ambush', B);
  B.use('eight-trigrams');
  B.use('jianxiong');
  expect([B.hp, B.hand]).toEqual([3, ['ambush♠7']]);
});

it('a new Kill shares the limit both ways, and the Crossbow lifts it', () => {
  const { A, B } = scenario({ plugins, A: { hand: 'frost-kill frost-kill kill crossbow' } });
  A.use('frost-kill', B);
  expect([A.can('kill', B), A.can('frost-kill', B)]).toEqual([false, false]);
  A.use('crossbow');
  expect(A.can('frost-kill', B)).toBe(true);
  const other = scenario({ plugins, A: { hand: 'frost-kill kill' } });
  other.A.use('kill', other.B);
  expect(other.A.can('frost-kill', other.B)).toBe(false);
});

it.each([
  ['frost-kill♠7', 'renwang-shield', 4],
  ['frost-kill♥7', 'renwang-shield', 3],
  ['frost-kill♥7', 'vine-armor', 4],
])('a new Kill meets armour: %s on %s leaves %i HP', (hand, equipment, hp) => {
  const { A, B } = scenario({ plugins, A: { hand }, B: { equipment } });
  A.use(hand, B);
  expect(B.hp).toEqual(hp);
});

it('a new Kill takes the Wine, a weapon’s effect and wushuang, and respects kongcheng', () => {
  const { A, B, D } = scenario({
    plugins,
    A: { general: 'lu-bu', hand: 'wine frost-kill', equipment: 'ancient-blade' },
    B: { hand: 'flash' },
    D: { general: 'zhuge-liang' },
  });
  expect(A.can('frost-kill', D)).toBe(false);
  A.use('wine');
  A.use('frost-kill', B);
  B.use('flash');
  expect(B.hp).toBe(1);
});

it('a new Kill is played in a Duel, and a new Flash dodges and feeds longdan', () => {
  const { A, B } = scenario({
    plugins,
    A: { hand: 'kill duel frost-kill' },
    B: { general: 'zhao-yun', hand: 'sidestep sidestep' },
  });
  A.use('kill', B);
  B.use('sidestep');
  A.use('duel', B);
  B.play('longdan', 'sidestep');
  A.play('frost-kill');
  expect([A.hp, B.hp]).toEqual([4, 3]);
});

it('Vine Armour stops a new area attack', () => {
  const { A, B, C, D } = scenario({ plugins, A: { hand: 'flood' }, C: { equipment: 'vine-armor' } });
  A.use('flood');
  expect([B.hp, C.hp, D.hp]).toEqual([3, 4, 3]);
});

it('a new delayed trick is judged, can be retried, and does not feed jizhi', () => {
  const { A, B, C } = scenario({
    plugins,
    A: { general: 'huang-yueying', hand: 'plague plague' },
    C: { general: 'sima-yi', hand: 'kill♠7' },
    pile: 'peach♥3',
  });
  A.use('plague', B);
  expect([A.isOffered('jizhi'), A.can('plague', B)]).toEqual([false, false]);
  A.end();
  C.use('guicai', 'kill');
  expect([B.hp, B.judgements]).toEqual([3, []]);
});

it('a new Peach rescues, and feeds jiuyuan', () => {
  const { A, B, C } = scenario({
    plugins,
    turn: 'B',
    A: { general: 'sun-quan', hp: 1 },
    B: { hand: 'kill' },
    C: { general: 'gan-ning', hand: 'elixir' },
  });
  B.use('kill', A);
  C.use('elixir');
  expect(A.hp).toBe(2);
});

it('the Kirin Bow shoots a new horse, and Borrowed Sword takes a new weapon', () => {
  const { A, B, D } = scenario({
    plugins,
    A: { hand: 'kill borrowed-sword', equipment: 'kirin-bow' },
    B: { equipment: 'mule♠1 pike♠2' },
  });
  A.use('kill', B);
  A.use('kirin-bow');
  A.use('borrowed-sword', B, D);
  expect([A.hand, B.equipment]).toEqual([['pike♠2'], []]);
});

it('the Qinggang Sword ignores new armour', () => {
  const { A, B } = scenario({
    plugins,
    A: { hand: 'duel kill', equipment: 'qinggang-sword' },
    B: { equipment: 'plate' },
  });
  A.use('duel', B);
  expect(B.hp).toBe(4);
  A.use('kill', B);
  expect(B.hp).toBe(3);
});
