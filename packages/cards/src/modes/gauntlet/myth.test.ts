import { expect, it } from 'vitest';
import { deal, general } from '../modes.fixture.js';

/** A Myth general, who goes first, against a line-up of generals with 1 HP. */
function against(id: string, give: string[] = []) {
  const players = [...'abcdefghij'].map((name) => general(name));
  const dealt = deal('gauntlet', { players, give, deck: 'nullification♠2', options: { sets: 'test', generals: id } });
  const { position } = dealt;
  while (['draft', 'line-up'].includes(position.prompt!)) position.apply(position.actions()[0]!);
  return dealt;
}

it('a general whom shensu kills between phases is replaced before the turn goes on', () => {
  const { A, B, table } = against('xiahou-yuan', ['crossbow']);
  A.use('shensu', B);
  A.use('shensu', 'crossbow', B);
  table.settle();
  const told = table.events.map(({ type }) => type);
  expect(told.filter((type) => type === 'dies' || type === 'enters')).toEqual(['dies', 'enters', 'dies', 'enters']);
});

it('the play phase after shensu has the next general to aim at', () => {
  const { A, B } = against('xiahou-yuan', ['kill']);
  A.use('shensu', B);
  expect([A.can('kill', B), B.hand.length]).toEqual([true, 4]);
});
