import { describe, expect, it } from 'vitest';
import { afterGame } from './after-game.js';
import { counter } from './counter.js';
import { extras } from './extras.js';
import { learn } from './learn.js';
import { play } from './play.js';
import { room } from './room-table.js';
import { lobby } from './room.js';
import { screens } from './screens.js';
import { site } from './site.js';
import { Words, loadLanguage } from './words.js';
import { workshop } from './workshop.js';

describe('the page’s text', () => {
  it('has the same parameters in both languages', () => {
    const names = (text: string): string[] => [...new Set(text.match(/(?<=\{)\w+/g))].sort();
    for (const [key, [english, chinese]] of Object.entries({
      ...afterGame,
      ...extras,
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

  it('comes a language at a time', async () => {
    await loadLanguage('en');
    expect(new Words('en').say('close')).toBe('Close');
    await loadLanguage('zh-CN');
    expect(new Words('zh-CN').say('close')).toBe('关闭');
  });
});
