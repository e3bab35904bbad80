import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  CARD,
  PluginError,
  Registry,
  Translator,
  cardName,
  inject,
  injectAll,
  injectable,
  parseCardName,
} from '../index.js';
import type { Card, Opponent, Pack, Strategy } from '../index.js';
import { bot, refusal } from '../testing/expect.fixture.js';

const card = (id: string, more: Partial<Card> = {}): Card => ({
  id,
  kind: 'basic',
  text: { en: { name: id.toUpperCase() } },
  ...more,
});
const pack = (id: string, plugins: Partial<Pack>): Pack => ({ id, version: '1', ...plugins });
const ids = (plugins: readonly { id: string }[]): string[] => plugins.map(({ id }) => id);

@injectable()
class Counter {
  readonly start = 100;
}

@injectable()
class Collector implements Opponent {
  readonly id = 'collector';
  readonly text = { en: { name: 'Collector' } };

  constructor(
    @injectAll(CARD, { isOptional: true }) readonly cards: Card[],
    @inject(Counter) readonly counter: Counter,
  ) {}

  create(): Strategy {
    return { choose: ({ actions }) => actions[0] ?? '' };
  }
}

describe('a registry', () => {
  it('orders plugins by id, however the packs list them', () => {
    const all = ['a', 'a-b', 'a2', 'ab', 'b', 'z9'];
    const property = fc.property(fc.shuffledSubarray(all, { minLength: 6 }), fc.nat(6), (order, cut) => {
      const packs = [order.slice(0, cut), order.slice(cut)].map((part, index) =>
        pack(`p${index}`, { cards: part.map((id) => card(id)) }),
      );
      expect(ids(new Registry(packs).cards)).toEqual(all);
    });
    fc.assert(property, { seed: 1 });
  });

  it('injects a class with the cards of every pack, later ones included, and with its own helpers', () => {
    const registry = new Registry([
      pack('one', { opponents: [Collector], cards: [card('b')] }),
      pack('two', { cards: [card('a')] }),
    ]);
    const collector = registry.opponent('collector') as Collector;
    expect([ids(collector.cards), collector.counter.start]).toEqual([['a', 'b'], 100]);
    expect(registry.packOf(collector)?.id).toBe('one');
  });

  it('never meets another registry', () => {
    const [full, empty] = [[card('a')], []].map(
      (cards) => new Registry([pack('p', { cards, opponents: [Collector] })]),
    );
    expect([full, empty].map((registry) => ids((registry?.opponent('collector') as Collector).cards))).toEqual([
      ['a'],
      [],
    ]);
  });

  it('takes a plugin that two packs list as one, be it a definition or a class', () => {
    const shared = { cards: [card('a')], opponents: [Collector] };
    const registry = new Registry([pack('one', shared), pack('two', shared)]);
    expect([ids(registry.cards), ids(registry.opponents)]).toEqual([['a'], ['collector']]);
  });

  it('names both packs of a duplicate id', () => {
    const packs = [pack('one', { cards: [card('a')] }), pack('two', { cards: [card('a')] })];
    expect(refusal(() => new Registry(packs)).message).toContain('The card "a" is defined by both one and two.');
  });

  it('lets a plugin replace another in either order, but not two replace each other', () => {
    const [old, fresh] = [
      pack('old', { cards: [card('a')] }),
      pack('new', { cards: [card('a', { kind: 'trick', replaces: true })] }),
    ];
    expect([new Registry([old, fresh]).card('a').kind, new Registry([fresh, old]).card('a').kind]).toEqual([
      'trick',
      'trick',
    ]);
    const rival = pack('rival', { cards: [card('a', { replaces: true })] });
    expect(refusal(() => new Registry([old, fresh, rival])).detail.key).toBe('error.duplicate');
  });

  it.each(['', 'Kill', 'a b', 'a--b', '-a', '杀', 'a\n'])('refuses the id %j', (id) => {
    expect(refusal(() => new Registry([pack('p', { cards: [card(id)] })])).detail.key).toBe('error.bad-id');
  });

  it('refuses reserved ids, and a pack for a newer API', () => {
    const human = bot('human', () => ({ choose: () => '' }));
    const packs = [
      pack('p', { cards: [card('constructor')] }),
      pack('p', { opponents: [human] }),
      pack('p', { api: 99 }),
    ];
    expect(packs.map((bad) => refusal(() => new Registry([bad])).detail.key)).toEqual([
      'error.reserved-id',
      'error.reserved-id',
      'error.newer-api',
    ]);
  });

  it('blames the pack of a class that cannot be constructed', () => {
    class Broken {
      constructor() {
        throw new Error('no');
      }
    }
    const build = (): Registry => new Registry([pack('faulty', { cards: [Broken as never] })]);
    expect(build).toThrow(PluginError);
    expect(build).toThrow(expect.objectContaining({ plugin: 'faulty' }));
  });

  it('finds an id in any letter case, and suggests the nearest to an unknown one', () => {
    const registry = new Registry([pack('p', { cards: [card('flash'), card('fire-attack'), card('peach')] })]);
    expect(registry.card(' FLASH ').id).toBe('flash');
    expect(['peech', 'attack', 'zzzzzz'].map((id) => refusal(() => registry.card(id)).message)).toEqual([
      'Unknown card "peech". Did you mean "peach"?',
      'Unknown card "attack". Did you mean "fire-attack"?',
      'Unknown card "zzzzzz". Choose from: fire-attack, flash, peach.',
    ]);
    const many = new Registry([pack('p', { cards: [...'abcdefghijklmnopqrstu', 'flash'].map((id) => card(id)) })]);
    expect(refusal(() => many.card('ambush')).message).toMatch(/^Unknown card "ambush". Choose from: a, b, .*, ….$/);
    expect(refusal(() => registry.game('duel')).detail.key).toBe('error.unknown-none');
  });

  it('gathers the text of plugins, skills and packs', () => {
    const skills = [{ id: 'leap', text: { 'zh-CN': { name: '跃' } } }];
    const players = [{ id: 'hero', hp: 4, skills, text: { en: { name: 'Hero' } } }];
    const { catalog } = new Registry([pack('p', { cards: [card('a')], players, messages: { en: { hello: 'Hi' } } })]);
    const keys = ['card.a.name', 'player.hero.name', 'skill.leap.name', 'hello'];
    expect(new Translator('en', catalog).text(keys.map((key) => ({ key })))).toBe('A, Hero, 跃, Hi');
  });
});

describe('card names', () => {
  it('are read back as written', () => {
    const suit = fc.constantFrom('spade', 'heart', 'club', 'diamond');
    const face = fc.record(
      { id: fc.constantFrom('kill', 'ex-2'), suit, rank: fc.integer({ min: 1, max: 13 }) },
      { noNullPrototype: true },
    );
    fc.assert(
      fc.property(face, (given) => void expect(parseCardName(cardName(given))).toEqual(given)),
      { seed: 1 },
    );
  });

  it('take letters for the ace and the court, and nothing out of range', () => {
    expect(['a♥A', 'a♥Q', 'a♥0', 'a♥14', 'a7', '♥7'].map((name) => parseCardName(name)?.rank)).toEqual([
      1,
      12,
      undefined,
      undefined,
      undefined,
      undefined,
    ]);
  });
});
