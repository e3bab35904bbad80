import { defineCard, defineMark, definePlayer } from '@peachgarden/kingdoms';
import type { Aim, Step } from '@peachgarden/kingdoms';
import { CARD, Series, Translator, definePack, inject, injectAll, injectable } from '@peachgarden/engine';
import type { Card, Opponent, Registry, Strategy } from '@peachgarden/engine';
import { builtinPacks, createRegistry } from '@peachgarden/packs';
import { describe, expect, it } from 'vitest';
import { LoadError, loadMessages, loadPacks } from './index.js';

const text = { en: { name: 'Trial' } };
const card = (more: object = {}): Card => defineCard({ id: 'trial', kind: 'trick', text, targets: {}, ...more });
const skilled = (more: object): object =>
  definePlayer({ id: 'hero', hp: 4, text, skills: [{ id: 'knack', text, ...more }] });
const effect = (): void => undefined;

function load(...modules: unknown[]): Registry {
  const locate = (picture: string) => (picture === './here.png' ? 'file:///here.png' : { problem: 'load.no-picture' });
  return createRegistry(
    ...loadPacks(
      modules.map((exports, index) => ({ name: `m${index}.ts`, exports, locate })),
      builtinPacks,
    ),
  );
}

describe('loading', () => {
  it('accepts every built-in pack as if it were an author’s', () => {
    const packs = loadPacks([{ name: 'all', exports: builtinPacks }], []);
    expect(packs.map(({ id }) => id)).toEqual(builtinPacks.map(({ id }) => id));
  });

  it('finds plugins among other exports, in lists, in packs and without a define function, each once', () => {
    const [a, b, c] = ['a', 'b', 'c'].map((id) => card({ id })) as [Card, Card, Card];
    class Helper {
      readonly id = 'helper';
    }
    const registry = load(
      { a, default: [b], Helper, size: 3, d: { id: 'd', kind: 'basic', text } },
      { a, c, pack: definePack({ id: 'pack', version: '2', cards: [c] }) },
    );
    expect(['a', 'b', 'c', 'd'].map((id) => registry.packOf(registry.card(id))?.id)).toEqual([
      'm0.ts',
      'm0.ts',
      'pack',
      'm0.ts',
    ]);
  });

  it('constructs classes with what they inject, and keeps their methods bound', async () => {
    @injectable()
    class Strength {
      readonly amount = 9;
    }
    @injectable()
    class Smash {
      readonly id = 'smash';
      readonly kind = 'basic';
      readonly text = text;
      readonly targets = {};
      constructor(@inject(Strength) private readonly strength: Strength) {}
      effect({ table, target }: Aim): Step {
        return table.loseHp(target, this.strength.amount);
      }
    }
    @injectable()
    class Smasher implements Opponent {
      readonly id = 'smasher';
      readonly text = text;
      constructor(@injectAll(CARD) readonly cards: Card[]) {}
      create(): Strategy {
        return { choose: ({ actions }) => actions.find((action) => action.startsWith('smash')) ?? actions[0] ?? '' };
      }
    }
    const registry = load({ Strength, Smash, Smasher });
    expect((registry.opponent('smasher') as Smasher).cards).toContain(registry.card('smash'));
    const match = new Series(registry, { game: 'duel', opponents: ['smasher'], give: ['smash'], seed: 1 }).next();
    expect([await match.play(), match.turns]).toEqual([{ winners: [0] }, 1]);
  });

  it('gives copies to a card that lists none, and locates pictures', () => {
    const registry = load([
      card({ picture: './here.png' }),
      card({ id: 'made', copies: [], picture: 'data:,' }),
      card({ id: 'peach', replaces: true }),
    ]);
    expect(registry.card('trial')).toMatchObject({ copies: ['♠7', '♥7'], picture: 'file:///here.png' });
    expect(registry.card('made')).toMatchObject({ copies: [], picture: 'data:,' });
    expect(registry.card('peach').copies).toEqual(createRegistry().card('peach').copies);
  });

  it.each<[() => unknown, string]>([
    [() => ({ size: 3 }), 'm0.ts: It exports no plugin'],
    [() => card({ efect: effect }), 'm0.ts: card "trial": There is no field "efect". Did you mean "effect"?'],
    [() => card({ targets: { withn: 1 } }), '"targets.withn". Did you mean "within"?'],
    [() => card({ text: { zh: { name: 'x' } } }), '"text.zh". Did you mean "zh-CN"?'],
    [() => card({ text: { en: { nmae: 'x' } } }), '"text.en.nmae". Did you mean "name"?'],
    [() => card({ text: {} }), 'text in at least one language'],
    [() => card({ limit: '1' }), `"limit" must be a whole number, 0 or more, not '1'`],
    [() => card({ copies: ['♠14'] }), '"copies.0" must be a suit and a rank'],
    [() => card({ copies: ['♠\ufe0f7'] }), "not '♠\\u{fe0f}7'"],
    [() => card({ cancelledBy: '闪' }), 'Did you mean "flash"?'],
    [() => card({ effect: async () => {} }), 'not async'],
    [() => card({ usable: function* () {} }), 'neither async nor a generator'],
    [() => card({ kind: 'equipment' }), 'Equipment needs a "slot"'],
    [() => card({ on: { endPhase: { effect } } }), '"on" works only on equipment'],
    [() => card({ cancelledBy: 'flsh' }), 'Did you mean "flash"?'],
    [() => card({ copies: { mine: ['♠7'] } }), 'No game deals the set "mine"'],
    [() => card({ picture: './gone.png' }), './gone.png is missing'],
    [() => card({ look: ['sun', 'sabre mauve'] }), 'a part and up to two colours'],
    [() => card({ look: ['sabor'] }), 'a part and up to two colours'],
    [() => card({ id: 'kill' }), 'defined by both duel and m0.ts'],
    [() => [card(), card()], 'The card "trial" is defined twice'],
    [() => card({ id: 'Trial' }), 'must be lower-case'],
    [() => skilled({ on: { afterDamge: { effect } } }), '"skills.0.on.afterDamge". Did you mean "afterDamage"?'],
    [() => skilled({ on: { dying: { cards: { cuont: 2 }, effect } } }), 'cards.cuont". Did you mean "count"?'],
    [() => skilled({ on: { dying: {} } }), '"skills.0.on.dying.effect" is missing'],
    [() => skilled({ converts: { as: 'slash' } }), 'the card "slash", which no pack has'],
    [() => skilled({ id: 'rende' }), 'liu-bei'],
    [() => [card(), defineMark({ id: 'rage', last: 'turn' } as never)], 'mark "rage": There is no field "last"'],
    [() => ({ id: 'bot', text, create: effect, settings: { n: { type: 'int' } } }), `must be one of: 'integer'`],
    [() => ({ id: 'next', version: '1', api: 2, cards: [], boards: [] }), 'needs plugin API 2'],
    [() => definePack({ id: 'duel', version: '1' }), 'Another pack has this id'],
  ])('names mistake %#', (make, message) => {
    const attempt = (): unknown => load({ default: make() });
    expect(attempt).toThrow(LoadError);
    expect(attempt).toThrow(message);
  });

  it('has every message in both languages', () => {
    expect(Object.keys(loadMessages['zh-CN'] ?? {})).toEqual(Object.keys(loadMessages.en ?? {}));
    expect(new Translator('zh-CN', loadMessages).text({ key: 'load.not-found' })).toContain('文件');
  });
});
