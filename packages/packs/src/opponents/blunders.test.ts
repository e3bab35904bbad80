import { scenario } from '@peachgarden/cards/testing';
import type { Scenario } from '@peachgarden/cards/testing';
import { describe, expect, it } from 'vitest';
import { answers, choice, seated } from './choices.fixture.js';

describe('the strategist', () => {
  it('on its last HP eats a Peach rather than discard all the rest', () => {
    const A = { general: 'sun-ce', hp: 1, equipment: 'halberd', hand: 'peach wine nullification flash' } as const;
    expect(answers('strategist', 0, { players: 2, A })).toEqual(['peach']);
  });

  it.each([
    [{}, 'kill'],
    [{ equipment: 'dilu' }, 'snatch'],
    [{ general: 'lu-xun' }, 'snatch'],
  ] as const)('keeps a Snatch only if it could be used: against %j it discards the %s', (enemy, discard) => {
    const A = { hp: 2, equipment: 'kirin-bow', hand: 'snatch kill flash' };
    const B = { ...enemy, hand: 'kill' };
    expect(answers('strategist', 0, { players: 2, phase: 'discard', A, B })).toEqual([discard]);
  });

  it('does not keep a Peach that is only a Kill in its hand', () => {
    const A = { general: 'god-guan-yu', hp: 1, hand: 'peach♥3 wine♠3' } as const;
    expect(answers('strategist', 0, { players: 2, phase: 'discard', A })).toEqual(['peach']);
  });

  it('goes on striking an enemy that lives on without HP', () => {
    const A = { hand: 'duel barbarian-invasion' };
    const B = { general: 'zhou-tai', hp: 1 } as const;
    for (const seed of [1, 2, 3]) {
      const scene = scenario({ players: 2, A, B, seed });
      const strategy = seated('strategist', 0);
      while (scene.table.position.turns === 1 && !scene.table.position.result)
        choice(scene, scene.table.position.toMove ? seated('eager', 1) : strategy, seed);
      expect(scene.A.hand).toEqual([]);
    }
  });

  it('does not pay for a skill that lasts one turn, when it has nothing to use it on', () => {
    const A = { general: 'god-lu-bu', marks: { rage: 2 }, hand: 'flash' } as const;
    expect(answers('strategist', 0, { players: 2, A })).toEqual(['pass']);
  });

  it('as the renegade does not risk a lord who has just shown that it cannot answer', () => {
    const setup = {
      players: 3,
      turn: 'B',
      A: { hp: 2, hand: 'flash flash flash flash flash' },
      B: { role: 'renegade', hand: 'barbarian-invasion barbarian-invasion' },
      C: { role: 'rebel', hand: 'thunder-kill' },
    } as const;
    const steps = ({ B, C }: Scenario): void => {
      B.use('barbarian-invasion');
      C.use('thunder-kill');
    };
    expect(answers('strategist', 1, setup, steps)).toEqual(['pass']);
  });
});

describe.each(['strategist', 'hard'])('%s', (id) => {
  it('lays no Indulgence on a seat that it is about to finish', () => {
    const setup = {
      players: 3,
      turn: 'B',
      A: { general: 'lu-xun', hp: 1, equipment: 'dilu' },
      B: { role: 'renegade', hp: 2, hand: 'indulgence flash flash kill' },
      C: { role: 'rebel', hp: 1 },
    } as const;
    expect(answers(id, 1, setup)).toEqual(['kill seat:2']);
  });

  it('strikes before it lays an Indulgence, since the blows may finish that seat', () => {
    const A = { equipment: 'crossbow', hand: 'indulgence kill kill kill kill' };
    expect(answers(id, 0, { players: 2, A, B: { hand: 'duel duel duel duel duel' } })).toEqual(['kill seat:1']);
  });

  it('takes up a weapon that it would otherwise discard', () => {
    const A = { equipment: 'zixing', hand: 'flash ice-sword flash peach lightning' };
    const hand = 'duel duel duel duel';
    expect(answers(id, 0, { players: 4, A, B: { hand }, C: { hand }, D: { hand } })).toEqual(['ice-sword']);
  });

  it('burns no card that it could as well discard', () => {
    const A = { equipment: 'ice-sword', hand: 'flash snatch snatch wine wine' };
    expect(answers(id, 0, { players: 2, A, B: { equipment: 'jueying', hand: 'flash peach' } })).toEqual(['pass']);
  });

  it('discards a trick that cannot touch its only enemy, and keeps its Peaches', () => {
    for (const seed of [1, 2, 3]) {
      const A = { hp: 3, maxHp: 3, hand: 'barbarian-invasion flash peach peach' };
      const scene = scenario({ players: 2, A, B: { general: 'meng-huo' }, seed });
      const strategy = seated(id, 0);
      expect([choice(scene, strategy, seed), choice(scene, strategy, seed)]).toEqual(['pass', 'barbarian-invasion']);
    }
  });

  it('tries the Kill that would win before a skill trades it away', () => {
    const A = {
      general: 'god-sima-yi',
      skills: ['jilue'],
      marks: { patience: 6 },
      hp: 1,
      hand: 'flash flash kill thunder-kill',
      equipment: 'halberd dayuan',
    } as const;
    const B = { hp: 1, equipment: 'vine-armor' };
    expect(answers(id, 0, { players: 2, A, B })).toEqual(['thunder-kill seat:1']);
  });
});

it('easy never sits on a free draw', () => {
  expect(answers('easy', 0, { A: { hand: 'ex-nihilo flash' } })).toEqual(['ex-nihilo']);
});
