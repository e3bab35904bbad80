import { expect, it } from 'vitest';
import { digest } from './stamp.js';

it('leaves a look and a picture out of a digest', () => {
  const card = { id: 'ambush', limit: 1 };
  expect(digest({ ...card, look: ['flames', 'boat'], picture: 'file:///a.png' })).toBe(digest(card));
  expect(digest({ ...card, limit: 2 })).not.toBe(digest(card));
});
