import { defineCard } from '@peachgarden/cards';
import { contentOf } from '@peachgarden/live/library';
import { createRegistry } from '@peachgarden/packs';
import { describe, expect, it } from 'vitest';
import { screens } from '../text/screens.js';
import { addText } from '../text/words.js';
import { spell } from './pinyin.js';
import { translationsOf } from './reference-entries.js';
import { Searchable } from './reference-search.js';

addText(screens);
const text = { en: { name: 'Night Raid' }, 'zh-CN': { name: '夜袭' } };
const cards = [defineCard({ id: 'night-raid', kind: 'trick', text, targets: 'self', *effect() {} })];
const registry = createRegistry({ id: 'test', version: '1', cards });
const all = translationsOf(contentOf(registry)).map((entries) => ({ entries, texts: new Searchable(entries, spell) }));

function search(query: string): string[] {
  return all
    .map(({ entries, texts }) => ({ id: entries[0]?.id ?? '', score: texts.score(query) }))
    .filter(({ score }) => score)
    .sort((a, b) => b.score - a.score)
    .map(({ id }) => id);
}

describe('the reference', () => {
  it.each([
    ['kill', ['杀', 'Kill', 'sha', 'shā', 'ＫＩＬＬ']],
    ['guan-yu', ['关羽', 'guan yu', 'guanyu', '武圣', 'wusheng']],
    ['indulgence', ['lebusishu', 'le bu si shu', 'lbss', 'lebu', '乐不']],
    ['lu-bu', ['lvbu', 'lü bu', 'lubu']],
    ['dilu', ['的卢', 'di lu']],
    ['crossbow', ['bow weapon 连弩', 'liannu']],
    ['night-raid', ['yexi', 'ye xi', '夜袭']],
  ])('puts %s first for %j', (id, queries) => {
    expect(queries.map((query) => search(query)[0])).toEqual(queries.map(() => id));
  });

  it.each(['horse', 'Horse equipment'])('puts every horse first for "%s"', (query) => {
    const horses = registry.cards.filter(({ traits }) => traits?.includes('horse')).map(({ id }) => id);
    expect(horses.length).toBeGreaterThan(6);
    expect(search(query).slice(0, horses.length)).toEqual(horses);
  });

  it('puts a whole syllable before a part of one, and a name before a mention in a rule', () => {
    expect(search('sha').indexOf('fire-kill')).toBeLessThan(search('sha').indexOf('flash'));
    expect(search('杀').slice(0, 3)).toEqual(['kill', 'fire-kill', 'thunder-kill']);
    expect(search('杀')).toContain('zhang-fei');
  });

  it('finds everything for no words, and nothing if one word is missing', () => {
    expect([search(' (').length, search('kill zzz').length]).toEqual([all.length, 0]);
  });

  it('puts every card and general first for each of its names, unless another has that name too', () => {
    for (const { entries } of all) {
      for (const { id, name } of entries) {
        const namesakes = all.filter((other) => other.entries.some((entry) => entry.name === name));
        expect(search(name).slice(0, namesakes.length), name).toContain(id);
      }
    }
  });
});
