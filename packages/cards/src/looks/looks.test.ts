import { isLookEntry } from '@peachgarden/kingdoms/look';
import { expect, it } from 'vitest';
import { looks } from './index.js';

it('names only parts and colours that can be drawn', () => {
  const entries = [...Object.values(looks.cards), ...Object.values(looks.players)].flat();
  expect(entries.filter((entry) => !isLookEntry(entry))).toEqual([]);
});
