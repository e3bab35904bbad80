import { defineCard, defineMark, definePlayer, defineSkill } from '@peachgarden/cards';
import { scenario } from '@peachgarden/cards/testing';
import type { Scenario } from '@peachgarden/cards/testing';
import { Random } from '@peachgarden/engine';
import type { Guess, TableView } from '@peachgarden/engine';
import { describe, expect, it } from 'vitest';
import { answers, choice, seated } from './choices.fixture.js';

const text = (name: string) => ({ en: { name } });

describe.each(['strategist', 'hard'])('%s, planning its turn,', (id) => {
  it('finishes a chained rebel although the fire comes back to it', () => {
    const setup = {
      players: 5,
      A: { chained: true, hand: 'fire-kill♥4' },
      B: { role: 'rebel', chained: true, hp: 1 },
      C: { role: 'loyalist', dead: true },
      D: { role: 'renegade', dead: true },
      E: { role: 'rebel' },
    } as const;
    expect(answers(id, 0, setup)).toEqual(['fire-kill seat:1']);
  });

  it('chains a lord that it cannot reach to a seat that it can', () => {
    const setup = {
      players: 3,
      turn: 'B',
      A: { hp: 1, equipment: 'dilu♣5' },
      B: { role: 'rebel', hand: 'iron-chain♠11 fire-kill♥4' },
      C: { role: 'renegade' },
    } as const;
    const chained = answers(id, 1, setup).map((made) => made.split(' ').sort().join(' '));
    expect(new Set(chained)).toEqual(new Set(['iron-chain seat:0 seat:2']));
  });

  it('makes three plays in the one order that wins', () => {
    const A = { hand: 'kill♠7 wine dismantle' };
    const B = { hp: 2, equipment: 'renwang-shield' };
    for (const seed of [1, 2, 3]) {
      const scene = scenario({ players: 2, A, B, seed });
      const strategy = seated(id, 0);
      while (scene.table.position.toMove === 0) choice(scene, strategy, seed);
      expect(scene.table.position.result?.winners).toEqual([0]);
    }
  });
});

describe('the strategist, with a skill that it was never trained on', () => {
  const roused = defineMark({
    id: 'roused',
    lasts: 'turn',
    modify: { limit: (limit, { card }) => (card.is('kill') ? limit + 2 : limit) },
  });
  const dare = defineSkill({
    id: 'dare',
    text: text('Dare'),
    action: {
      once: true,
      usable: ({ owner }) => owner.handSize > 0,
      targets: { filter: (target) => target.handSize > 0 },
      *effect({ table, owner, targets: [target] }) {
        if (target && (yield* table.pointDuel(owner, target)).won) yield* table.mark(owner, roused);
      },
    },
  });
  const general = definePlayer({ id: 'darer', hp: 4, text: text('Darer'), skills: [dare] });
  const holding = (hand: string) => ({ players: 2, A: { general, hand }, B: { hand: 'peach peach' } });

  it('stakes its highest card when the prize is of use', () => {
    const dares = ({ A, B }: Scenario): void => A.use('dare', B);
    expect(answers('strategist', 0, holding('kill♠2 kill♠3 kill♠4 flash♦13 lightning♠1'), dares)).toEqual(['flash']);
  });

  it('does not stake a card for a prize that it could not use', () => {
    expect(answers('strategist', 0, { ...holding('peach♥12'), B: { hand: 'flash' } })).toEqual(['pass']);
  });
});

describe('the strategist, with a card that pays only in a later turn,', () => {
  const fuse = defineMark({
    id: 'fuse',
    lasts: 'game',
    on: {
      turnStart: {
        compulsory: true,
        *effect({ table, owner }) {
          yield* table.unmark(owner, fuse);
          yield* table.damage({ to: owner, amount: 2 });
        },
      },
    },
  });
  const plugins = [
    defineCard({
      id: 'slow-match',
      kind: 'trick',
      text: text('Slow Match'),
      copies: ['♠7'],
      targets: {},
      effect: ({ table, target }) => table.mark(target, fuse),
    }),
  ];

  it('uses it, and on its enemy', () => {
    const setup = { plugins, players: 5, turn: 'C', C: { role: 'rebel', hand: 'slow-match' } } as const;
    expect(answers('strategist', 2, setup)).toEqual(['slow-match seat:0']);
  });

  it('nullifies it', () => {
    const setup = { plugins, players: 2, A: { hand: 'slow-match' }, B: { hand: 'nullification' } };
    expect(answers('strategist', 1, setup, ({ A, B }) => A.use('slow-match', B))).toEqual(['nullification']);
  });
});

it('the strategist pays for a mark that guards it through the others’ turns, when it needs one', () => {
  const A = { general: 'god-zhuge-liang', hp: 1, piles: { stars: 'kill♠7' } } as const;
  const B = { equipment: 'crossbow', hand: 'kill kill kill kill' };
  for (const seed of [1, 2, 3]) {
    const scene = scenario({ players: 2, A, B, seed });
    const strategy = seated('strategist', 0);
    while (scene.table.position.toMove === 0) choice(scene, strategy, seed);
    expect([scene.A.marks, scene.B.marks]).toEqual([{ fog: 1 }, {}]);
  }
});

describe('hidden cards', () => {
  /** The share of Flashes in B's hand, as A imagines it. */
  function flashes(hand: NonNullable<Guess['hands']>[number]): number {
    const { position } = scenario({ players: 2, B: { hand: 'kill kill kill kill' } }).table;
    const random = new Random(1);
    const cards = Array.from({ length: 100 }, () => position.imagine?.(0, random, { hands: [undefined, hand] }))
      .map((world) => world?.view('all') as TableView)
      .flatMap(({ seats }) => seats[1]?.hand.cards ?? []);
    return cards.filter(({ id }) => id === 'flash').length / cards.length;
  }

  it('are imagined to be those that a seat would keep, and not those that it failed to play', () => {
    const plain = flashes(undefined);
    expect(flashes({ fresh: 0, kept: true, lacks: [] })).toBeGreaterThan(1.5 * plain);
    expect(flashes({ fresh: 0, kept: true, lacks: ['flash'] })).toBeLessThan(plain / 2);
    expect(flashes({ fresh: 4, kept: true, lacks: ['flash'] })).toBe(plain);
  });

  it('put face down are believed, until their player has been caught lying', () => {
    const setup = {
      players: 2,
      A: { general: 'yu-ji', hand: 'flash flash flash flash flash flash flash flash flash' },
    } as const;
    const lies = (times: number, card: string) => (scene: Scenario) => {
      for (let told = 0; told <= times; told++) {
        const { position } = scene.table;
        position.apply(`guhuo:${card}`);
        while (position.drafted) position.apply(position.actions()[0] as string);
        if (told < times) position.apply('option:challenge');
      }
    };
    expect(answers('strategist', 1, { ...setup, B: { hp: 2 } }, lies(0, 'harvest'))).toEqual(['option:believe']);
    expect(answers('strategist', 1, setup, lies(8, 'ex-nihilo'))).toEqual(['option:challenge']);
  });
});
