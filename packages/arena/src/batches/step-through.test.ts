import { expect, it } from 'vitest';
import { stepThrough } from './play-out.js';

it('names the game in which a step never ends', async () => {
  function* steps(): Generator<number, void, void> {
    yield 6;
    yield 7;
    for (;;);
  }
  await expect(stepThrough(steps(), 0.5)).rejects.toMatchObject({
    detail: { key: 'arena.error.hung', params: { number: 7 } },
  });
});
