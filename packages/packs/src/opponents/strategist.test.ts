import { advise } from '@peachgarden/ai/coach';
import { defineCard } from '@peachgarden/cards';
import { scenario } from '@peachgarden/cards/testing';
import type { Scenario, ScenarioSetup } from '@peachgarden/cards/testing';
import { Random, decisionAt } from '@peachgarden/engine';
import type { Action } from '@peachgarden/engine';
import { describe, expect, it } from 'vitest';
import { answers, choice, game, seated } from './choices.fixture.js';

// Unless a test says otherwise, A is the lord, B the renegade, C a loyalist and D a rebel.
describe.each(['strategist', 'easy', 'normal', 'hard'])('%s', (id) => {
  it('as a loyalist does not let the lord die while it holds a Peach', () => {
    const setup = {
      turn: 'D',
      A: { hp: 1 },
      B: { hand: 'kill kill kill kill' },
      C: { hp: 1, hand: 'peach' },
      D: { hand: 'kill' },
    } as const;
    expect(answers(id, 2, setup, ({ A, D }) => D.use('kill', A))).toEqual(['peach']);
  });

  it('as a rebel does not rescue the lord', () => {
    const setup = { turn: 'B', A: { hp: 1 }, B: { hand: 'kill' }, D: { hand: 'peach peach' } } as const;
    expect(answers(id, 3, setup, ({ A, B }) => B.use('kill', A))).toEqual(['pass']);
  });

  it('does not nullify a trick that helps it', () => {
    expect(answers(id, 0, { A: { hand: 'ex-nihilo nullification' } }, ({ A }) => A.use('ex-nihilo'))).toEqual(['pass']);
    const garden = { A: { hand: 'peach-garden' }, D: { hp: 2, hand: 'nullification' } };
    expect(answers(id, 3, garden, ({ A }) => A.use('peach-garden'))).toEqual(['pass']);
  });

  it('does not miss a winning Kill', () => {
    const setup = { turn: 'D', A: { hp: 1 }, C: { hp: 1 }, D: { hand: 'kill flash' } } as const;
    expect(answers(id, 3, setup)).toEqual(['kill seat:0']);
  });

  it.each(['A', 'B', 'C', 'D'] as const)('in seat %s does not lose its last HP to its own skill', (turn) => {
    const others = { hand: 'peach kill kill' };
    const setup = { A: others, B: others, C: others, D: others, turn, [turn]: { general: 'huang-gai', hp: 1 } };
    expect(answers(id, 'ABCD'.indexOf(turn), setup)).toEqual(['pass']);
  });

  it('spends nothing on an enemy that is past saving', () => {
    const setup = { players: 2, A: { hand: 'wine kill peach' }, B: { hp: 1 } };
    const steps = ({ A, B }: Scenario): void => {
      A.use('wine');
      A.use('kill', B);
    };
    expect(answers(id, 0, setup, steps)).toEqual(['pass']);
  });

  it('dodges a Kill that would be its end', () => {
    const setup = { A: { hand: 'kill' }, D: { hp: 1, hand: 'flash' } };
    expect(answers(id, 3, setup, ({ A, D }) => A.use('kill', D))).toEqual(['flash']);
  });
});

describe('strategist', () => {
  it('nullifies a trick that would skip the play of its lord', () => {
    const setup = {
      phase: 'judge',
      A: { judgements: 'indulgence', hand: 'kill kill snatch duel' },
      C: { hand: 'nullification' },
    } as const;
    expect(answers('strategist', 2, setup)).toEqual(['nullification']);
  });

  it('takes up a weapon that brings the lord within reach, and drinks before it strikes', () => {
    const far = {
      turn: 'C',
      C: { role: 'rebel', equipment: 'crossbow', hand: 'kirin-bow kill' },
      D: { role: 'loyalist' },
      A: { hp: 1 },
    } as const;
    expect(answers('strategist', 2, far)).toEqual(['kirin-bow']);
    expect(answers('strategist', 3, { turn: 'D', A: { hp: 2 }, D: { hand: 'wine kill' } })).toEqual(['wine']);
  });

  it('does not burn a card to no effect, even with more cards than it may keep', () => {
    expect(answers('strategist', 0, { A: { hp: 1, hand: 'wine flash flash' } })).toEqual(['pass']);
    const armoured = { hp: 1, equipment: 'eight-trigrams', hand: 'eight-trigrams flash flash' };
    expect(answers('strategist', 0, { A: armoured })).toEqual(['pass']);
  });

  it('does not drink when it has no Kill left to use', () => {
    const setup = { turn: 'D', A: { hand: 'flash' }, D: { hp: 1, hand: 'kill wine dismantle flash flash' } } as const;
    const steps = ({ A, D }: Scenario): void => {
      D.use('kill', A);
      A.pass();
    };
    expect(answers('strategist', 3, setup, steps)).toEqual(['dismantle seat:0']);
  });

  it('does not strike an armour that the Kill cannot pass', () => {
    const A = { hp: 1, hand: 'kill♠7 kill♣2 flash' };
    expect(answers('strategist', 0, { players: 2, A, B: { equipment: 'renwang-shield' } })).toEqual(['pass']);
  });

  it.each([
    ['crossbow', 'crossbow'],
    ['green-dragon-blade', 'halberd'],
    ['halberd', 'green-dragon-blade'],
    ['chitu', 'zixing'],
    ['zixing', 'chitu'],
    ['jueying', 'dilu'],
    ['dilu', 'jueying'],
  ])('does not swap %s for %s to no gain, alone or before an attack', (equipment, spare) => {
    const holding = (hand: string) => ({ players: 2, A: { hp: 2, equipment, hand: `${spare} flash flash ${hand}` } });
    expect(answers('strategist', 0, holding('flash'))).toEqual(['pass']);
    expect(answers('strategist', 0, holding('kill'))).toEqual(['kill seat:1']);
  });

  it('swaps for a Crossbow when it has Kills to use', () => {
    const setup = { players: 2, A: { equipment: 'stone-axe', hand: 'crossbow kill kill kill' } };
    expect(answers('strategist', 0, setup, ({ A, B }) => A.use('kill', B))).toEqual(['crossbow']);
  });

  it('draws with Ex Nihilo even when its hand is full', () => {
    expect(answers('strategist', 3, { turn: 'D', D: { hand: 'ex-nihilo flash flash peach nullification' } })).toEqual([
      'ex-nihilo',
    ]);
  });

  it('keeps its Peach and its Flash when it must discard', () => {
    const setup = { phase: 'discard', A: { hp: 2, hand: 'kill kill flash peach lightning' } } as const;
    expect(answers('strategist', 0, setup).join()).not.toMatch(/peach|flash/);
  });

  it.each([
    [2, 'peach peach kill'],
    [3, 'peach peach peach kill'],
  ])('at %i HP with %s discards the Kill, and no spare Peach', (hp, hand) => {
    expect(answers('strategist', 0, { phase: 'discard', A: { hp, hand } })).toEqual(['kill']);
  });

  it('on its last HP keeps a card that can save it', () => {
    for (const saver of ['flash', 'wine']) {
      expect(answers('strategist', 0, { phase: 'discard', A: { hp: 1, hand: `kill ${saver}` } })).toEqual(['kill']);
    }
  });

  it.each(['duel', 'snatch', 'dismantle', 'arrow-barrage', 'indulgence', 'nullification', 'crossbow'])(
    'on its last HP keeps a Flash rather than %s',
    (other) => {
      for (const players of [2, 5]) {
        const A = { hp: 1, equipment: 'halberd', hand: `flash ${other}` };
        expect(answers('strategist', 0, { players, phase: 'discard', A })).toEqual([other]);
      }
    },
  );

  it.each([
    ['zhou-yu', 'ex-nihilo'],
    ['cao-cao', 'ex-nihilo duel kill arrow-barrage'],
  ] as const)('as %s with %s draws before it does anything else', (general, hand) => {
    const B = { general: 'xiahou-dun', hp: 2, hand: 'flash kill' } as const;
    expect(answers('strategist', 0, { players: 2, A: { general, hand }, B })).toEqual(['ex-nihilo']);
  });

  it('uses a card that has a good use before a skill can trade it away', () => {
    const A = { general: 'sun-quan', hand: 'indulgence harvest lightning' } as const;
    expect(answers('strategist', 0, { players: 2, A }).join()).not.toMatch(/zhiheng[^,]*indulgence/);
    const armed = { ...A, hand: 'indulgence kill' };
    expect(answers('strategist', 0, { players: 2, A: armed }).join()).not.toMatch(/zhiheng[^,]*indulgence/);
  });

  it('takes a free card even when that changes the luck of the next turn', () => {
    const B = { general: 'guo-jia', hp: 1, judgements: 'lightning indulgence' } as const;
    const made = Array.from({ length: 40 }, (_, seed) => {
      const scene = scenario({ A: { general: 'diao-chan' }, B, seed });
      scene.table.position.apply('pass');
      return choice(scene, seated('strategist', 0), seed);
    });
    expect(new Set(made)).toEqual(new Set(['skill:biyue']));
  });

  it('does not swap one horse for its like before a Kill that may cost it both', () => {
    for (const [equipment, spare] of [
      ['dilu', 'jueying'],
      ['jueying', 'dilu'],
    ]) {
      const setup = { players: 5, A: { equipment, hand: `${spare} kill` }, B: { hp: 1 }, E: { hp: 1 } };
      expect(answers('strategist', 0, setup)).not.toContain(spare);
    }
  });

  it('does not strike its lord for the sake of a skill that gains from damage', () => {
    const setup = {
      players: 5,
      turn: 'B',
      A: { general: 'guo-jia', equipment: 'eight-trigrams' },
      B: { role: 'loyalist', general: 'lu-bu', hp: 1, hand: 'kill kill' },
      C: { role: 'renegade', equipment: 'dilu' },
    } as const;
    expect(answers('strategist', 1, setup)).toEqual(['pass']);
  });

  it('does not strike down a stranger only to rescue it', () => {
    const made = Array.from({ length: 12 }, (_, seed) => {
      const A = { hand: 'kill peach peach flash', equipment: 'eight-trigrams dilu' };
      const scene = scenario({ seed, A, B: { hp: 1 }, D: { equipment: 'jueying' } });
      const strategy = seated('strategist', 0);
      const play = choice(scene, strategy, seed);
      return play === 'pass' ? play : `${play}, ${choice(scene, strategy, seed)}`;
    });
    expect(made).not.toContain('kill seat:1, peach');
  });

  describe('when the lord calls for help', () => {
    const guard = { general: 'xiahou-dun', equipment: 'eight-trigrams', hand: 'kill flash' } as const;
    const A = { general: 'cao-cao', hp: 2 } as const;
    const strike = ({ A, D }: Scenario): void => {
      D.use('kill', A);
      A.use('hujia');
    };

    it('lends its armour as a friend, and not against its own Kill', () => {
      expect(answers('strategist', 2, { turn: 'D', A, C: guard, D: { hand: 'kill' } }, strike)).toEqual([
        'skill:eight-trigrams',
      ]);
      expect(answers('strategist', 3, { turn: 'D', A, D: guard }, strike)).toEqual(['pass']);
    });

    it('does not expect to block its own Kill', () => {
      const setup = { players: 2, turn: 'B', A: { ...A, hp: 4 }, B: { ...guard, hand: 'kill flash flash' } } as const;
      expect(answers('strategist', 1, setup)).toEqual(['kill seat:0']);
    });

    it('as the lord calls on a seat that may be a friend, and not on its only enemy', () => {
      const setup = { turn: 'D', A, C: guard, D: { hand: 'kill' } } as const;
      expect(answers('strategist', 0, setup, ({ A, D }) => D.use('kill', A))).toEqual(['skill:hujia']);
      const alone = { players: 2, turn: 'B', A, B: guard } as const;
      expect(answers('strategist', 0, alone, ({ A, B }) => B.use('kill', A))).toEqual(['pass']);
      const B = { general: 'guan-yu', hand: 'kill kill kill' } as const;
      expect(answers('strategist', 0, { players: 2, A: { general: 'liu-bei' }, B })).toEqual(['pass']);
    });
  });

  it('does not repeat a skill that changed nothing', () => {
    const scene = scenario({
      A: { general: 'liu-bei' },
      B: { general: 'zhang-fei', hand: 'flash flash flash flash flash flash' },
      D: { hp: 1 },
    });
    // B is imagined to be a loyalist, to hold a Kill and to lend it, but has none.
    const strategy = seated('strategist', 0);
    const made = [choice(scene, strategy, 1), choice(scene, strategy, 2)];
    expect(made).toEqual([expect.stringContaining('skill:jijiang'), 'pass']);
  });
});

describe('strategist, with a card that it was never trained on', () => {
  const invented = (id: string) => ({ id, kind: 'trick', text: { en: { name: id } }, copies: ['♠7'] }) as const;
  const plugins = [
    defineCard({ ...invented('tonic'), targets: 'self', effect: ({ table, target }) => table.recover(target) }),
    defineCard({ ...invented('windfall'), targets: 'self', effect: ({ table, target }) => table.draw(target, 3) }),
    defineCard({ ...invented('poison'), targets: 'self', effect: ({ table, target }) => table.loseHp(target) }),
    defineCard({
      ...invented('volley'),
      targets: {},
      effect: ({ table, user, target }) => table.damage({ from: user, to: target }),
    }),
  ];

  it('uses one that helps', () => {
    expect(answers('strategist', 0, { plugins, A: { hp: 2, hand: 'tonic' } })).toEqual(['tonic']);
    expect(answers('strategist', 0, { plugins, A: { hand: 'windfall' } })).toEqual(['windfall']);
  });

  it('declines one that only harms its user, even when it must discard it', () => {
    expect(answers('strategist', 0, { plugins, A: { hand: 'poison' } })).toEqual(['pass']);
    expect(answers('strategist', 0, { plugins, A: { hp: 3, hand: 'poison flash flash flash' } })).toEqual(['pass']);
  });

  it('aims one that harms at the seat that has shown itself an enemy', () => {
    const setup = { plugins, turn: 'D', A: { hand: 'volley' }, D: { hand: 'kill volley' } } as const;
    const attack = ({ A, D }: Scenario): void => {
      D.use('kill', A);
      D.use('volley', A);
      D.end();
    };
    expect(answers('strategist', 0, { ...setup, pile: 'flash flash' }, attack)).toEqual(['volley seat:3']);
  });

  it('tells from its effect what its user is', () => {
    const { A, D, table } = scenario({ plugins, players: 5, turn: 'D', D: { hand: 'volley' } });
    D.use('volley', A);
    D.end();
    const { sides } = advise(decisionAt(table.position, new Random(1), table.events), game);
    expect(sides.find(({ seat }) => seat === 3)?.chances.loyalist).toBeLessThan(0.1);
  });
});

describe('the roles that the coach reads', () => {
  /** What the lord, at its next play, thinks the chance is that each seat is a rebel, or has another role. */
  function rebelChances(
    setup: ScenarioSetup,
    steps: (scene: Scenario) => void,
    role = 'rebel',
  ): Record<string, number> {
    const scene = scenario({ players: 5, ...setup });
    const { position, events } = scene.table;
    steps(scene);
    while (position.toMove !== 0 || !position.quiet) position.apply(position.actions().at(-1) as Action);
    const { sides } = advise(decisionAt(position, new Random(1), events), game);
    return Object.fromEntries(sides.map(({ seat, chances }) => ['ABCDE'.charAt(seat), chances[role] ?? 0]));
  }

  it('start from the numbers of each role', () => {
    for (const chance of Object.values(rebelChances({}, () => undefined))) expect(chance).toBeCloseTo(0.5);
  });

  it('count an attack on the lord even when it is dodged', () => {
    const { E, B } = rebelChances({ turn: 'E', A: { hand: 'flash' }, E: { hand: 'kill' } }, ({ A, E }) => {
      E.use('kill', A);
      A.use('flash');
    });
    expect(E).toBeGreaterThan(0.6);
    expect(B).toBeLessThan(0.5);
  });

  it('all but rule out that a seat which struck the lord is a loyalist, although the others spare it', () => {
    const setup = { players: 4, turn: 'B', B: { hand: 'kill' } } as const;
    const { B } = rebelChances(setup, ({ A, B }) => B.use('kill', A), 'loyalist');
    expect(B).toBeLessThan(0.05);
  });

  it('count a rescue, a Nullification and the lifting of a delayed trick as help', () => {
    const rescue = rebelChances(
      { turn: 'E', A: { hp: 1 }, C: { hand: 'peach' }, E: { hand: 'kill' } },
      ({ A, C, E }) => {
        E.use('kill', A);
        C.use('peach');
      },
    );
    const shield = rebelChances({ turn: 'E', C: { hand: 'nullification' }, E: { hand: 'duel' } }, ({ A, C, E }) => {
      E.use('duel', A);
      C.use('nullification');
    });
    const lift = rebelChances({ turn: 'C', A: { judgements: 'indulgence' }, C: { hand: 'dismantle' } }, ({ A, C }) => {
      C.use('dismantle', A);
    });
    for (const { C } of [rescue, shield, lift]) expect(C).toBeLessThan(0.25);
  });

  it('count cards that are handed over out of turn as help', () => {
    const setup = { turn: 'D', C: { general: 'guo-jia' }, D: { hand: 'kill' }, pile: 'flash♦2 flash♦3' } as const;
    const { C } = rebelChances(setup, ({ A, C, D }) => {
      D.use('kill', C);
      C.use('yiji');
      C.choose('flash♦2', 'flash♦3', A);
    });
    expect(C).toBeLessThan(0.25);
  });

  it('count whom a seat spares from a card that falls on everyone, by what the card does', () => {
    const setup = { turn: 'E', A: { hp: 2 }, B: { hp: 2 }, C: { hand: 'nullification' } } as const;
    const spare = (card: string): number | undefined =>
      rebelChances({ ...setup, E: { hand: card, hp: 2 } }, ({ C, E }) => {
        E.use(card);
        if (card === 'peach-garden') C.pass();
        C.use('nullification');
      }).C;
    expect(spare('barbarian-invasion')).toBeLessThan(0.35);
    expect(spare('peach-garden')).toBeGreaterThan(0.6);
  });

  it('learn nothing from a card that falls on everyone', () => {
    const { E } = rebelChances({ turn: 'E', E: { hand: 'barbarian-invasion' } }, ({ E }) =>
      E.use('barbarian-invasion'),
    );
    expect(E).toBeCloseTo(0.5);
  });
});
