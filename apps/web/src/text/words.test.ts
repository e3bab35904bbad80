import { describe, expect, it } from 'vitest';
import { afterGame } from './after-game.js';
import { counter } from './counter.js';
import { learn } from './learn.js';
import { play } from './play.js';
import { room } from './room-table.js';
import { lobby } from './room.js';
import { screens } from './screens.js';
import { site } from './site.js';
import { Words } from './words.js';
import { workshop } from './workshop.js';

describe('the page’s text', () => {
  it('has the same parameters in both languages', () => {
    const names = (text: string): string[] => [...new Set(text.match(/(?<=\{)\w+/g))].sort();
    for (const [key, [english, chinese]] of Object.entries({
      ...afterGame,
      ...learn,
      ...play,
      ...counter,
      ...room,
      ...lobby,
      ...site,
      ...screens,
      ...workshop,
    })) {
      expect(names(chinese), key).toEqual(names(english));
    }
  });

  it('paints a card with its Chinese name, or else with its initial', () => {
    const catalog = { en: { 'card.a.name': 'ambush', 'card.b.name': 'Kill' }, 'zh-CN': { 'card.b.name': '杀' } };
    const words = new Words('en', { catalog });
    expect([words.glyphs('card', 'a'), words.glyphs('card', 'b')]).toEqual(['A', '杀']);
  });
});
