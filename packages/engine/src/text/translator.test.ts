import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { conformanceMessages } from '../testing/index.js';
import type { Catalog } from './message.js';
import { engineMessages } from './messages.js';
import { Translator, matchLocale } from './translator.js';

const catalog: Catalog = {
  en: {
    uses: '{seat} uses {cards}.',
    draws: '{count} {count|card|cards}',
    only: 'English only',
    'card.kill.name': 'Kill',
  },
  'zh-CN': { uses: '{seat}使用了{cards}。', 'card.kill.name': '杀' },
};
const [en, zh] = [new Translator('en', catalog), new Translator('zh-CN', catalog)];
const kill = { id: 'kill', suit: 'spade', rank: 12 } as const;
const uses = {
  key: 'uses',
  params: { seat: { seat: 1, name: 'Bo' }, cards: [{ card: kill }, { card: { id: 'kill' } }] },
};

describe('a translator', () => {
  it('writes seats, cards and lists in the manner of each language', () => {
    expect([en.text(uses), zh.text(uses)]).toEqual(['Bo uses Kill ♠Q, Kill.', 'Bo 使用了【杀♠Q】、【杀】。']);
  });

  it('marks the runs that stand for a seat or a card', () => {
    expect(en.parts(uses).slice(0, 3)).toEqual([
      { text: 'Bo', seat: 1 },
      { text: ' uses ' },
      { text: 'Kill ♠Q', card: kill },
    ]);
  });

  it('picks the singular by a number or by the length of a list', () => {
    const texts = [0, 1, 2, ['a'], ['a', 'b']].map((count) => en.text({ key: 'draws', params: { count } }));
    expect(texts).toEqual(['0 cards', '1 card', '2 cards', 'a card', 'a, b cards']);
  });

  it('falls back to the language that exists, and prefers later catalogs', () => {
    expect([zh.text({ key: 'only' }), en.text({ text: { 'zh-CN': '桃' } })]).toEqual(['English only', '桃']);
    expect(new Translator('en', catalog, { en: { only: 'Later' } }).text({ key: 'only' })).toBe('Later');
  });

  it('keeps a message from an unknown pack readable', () => {
    expect(en.text({ key: 'odd.thing', params: { who: 'Bo', what: { card: { id: 'ambush' } } } })).toBe(
      'odd.thing: Bo, ambush',
    );
  });

  it('finds nothing on a prototype', () => {
    expect([en.has('constructor'), en.text({ key: 'toString' })]).toEqual([false, 'toString']);
    expect(new Translator('en', { en: { a: '{constructor}' } }).text({ key: 'a' })).toBe('{constructor}');
  });

  it('shows a string as it is, never as a template or a key', () => {
    const name = fc.oneof(fc.string({ unit: 'grapheme' }), fc.constantFrom('{cards}', '$&', 'only'));
    const property = fc.property(name, (seat) => {
      expect(en.text({ key: 'uses', params: { seat, cards: 'x' } })).toBe(`${seat} uses x.`);
    });
    fc.assert(property, { seed: 1 });
  });
});

it('matches any Chinese tag to Chinese, and every other to English', () => {
  expect(['zh', 'zh_CN.UTF-8', 'ZH-tw', 'zha', 'fr', '', undefined].map(matchLocale)).toEqual([
    'zh-CN',
    'zh-CN',
    'zh-CN',
    'en',
    'en',
    'en',
    'en',
  ]);
});

it.each([engineMessages, conformanceMessages])(
  'has the same keys and values in both languages (catalog %#)',
  (messages) => {
    const shape = (templates: object = {}): object =>
      Object.fromEntries(
        Object.entries(templates).map(([key, template]) => [key, new Set(String(template).match(/(?<=\{)\w+/g))]),
      );
    expect(shape(messages['zh-CN'])).toEqual(shape(messages.en));
  },
);
