import { advise } from '@peachgarden/ai/coach';
import { scenario } from '@peachgarden/cards/testing';
import { Random, Translator, createMatch, decisionAt } from '@peachgarden/engine';
import type { Locale } from '@peachgarden/engine';
import { expect, it } from 'vitest';
import { createRegistry } from '../index.js';

const registry = createRegistry();

function whyAt({ table }: ReturnType<typeof scenario>, locale: Locale = 'en'): string {
  const { why } = advise(decisionAt(table.position, new Random(1), table.events), registry.game('identity'));
  return new Translator(locale, registry.catalog).text(why);
}

it.each([
  [['a1', 'b1', 'a2', 'b2'], 'It wins at once.'],
  [['a1', 'b2', 'a2'], 'It stops a3 from winning at once. Every other move is certain to lose to best play.'],
  [['a1', 'a2', 'b2', 'c3'], 'Whatever the reply, you win with your next move.'],
  [['b2'], 'It is certain to tie with best play on both sides. 4 other moves lose by force.'],
  [['a1', 'a2', 'b2', 'c3', 'b1'], 'Every move loses against best play, so hope for a mistake.'],
])('after %j in tic-tac-toe, the coach says what is proven', (moves, expected) => {
  const match = createMatch(registry, { game: 'tic-tac-toe', seed: 1 });
  for (const move of moves) match.apply(move);
  const { why } = advise(match.decision(), registry.game('tic-tac-toe'));
  expect(new Translator('en', registry.catalog).text(why)).toBe(expected);
});

it('a win is called certain only if no unseen card can stop it', () => {
  const lastBlow = (hand: string) =>
    scenario({ players: 2, A: { role: 'lord', hand: 'kill' }, B: { role: 'rebel', hp: 1, hand } });
  expect(whyAt(lastBlow(''))).toBe('You win the game for certain.');
  expect(whyAt(lastBlow(''), 'zh-CN')).toBe('你必定赢下此局。');
  expect(whyAt(lastBlow('duel'))).toMatch(/^You win the game [5-9] times in 10\.$/);
});

it('an answer is explained by what a pass would bring', () => {
  const scene = scenario({ players: 2, A: { role: 'lord', hand: 'kill' }, B: { role: 'rebel', hp: 1, hand: 'flash' } });
  scene.A.use('kill', scene.B);
  expect(whyAt(scene)).toBe('Otherwise you die for certain.');
});

it('a blow at a hidden role says who that probably is', () => {
  const scene = scenario({
    players: 5,
    turn: 'B',
    A: { role: 'lord' },
    B: { role: 'loyalist', hand: 'kill' },
    C: { role: 'rebel', hp: 1 },
    D: { role: 'rebel' },
    E: { role: 'renegade' },
  });
  expect(whyAt(scene)).toBe('C is probably a Rebel (67%), and dies for certain.');
});
