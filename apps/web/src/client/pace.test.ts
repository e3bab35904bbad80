import { createRegistry } from '@peachgarden/packs';
import { describe, expect, it } from 'vitest';
import type { Frame } from '../protocol.js';
import { settle } from '../worker/configure.js';
import { Session } from '../worker/session.js';
import { Pace } from './pace.js';

const registry = createRegistry();

/** The first chance to respond in a game that is watched over the first seat's shoulder. */
async function firstWindow(): Promise<Frame> {
  const session = new Session(registry, settle(registry, { game: 'identity', opponents: ['eager'], seed: '1' }));
  session.watch(0);
  for (;;) {
    const frame = session.frame();
    if (frame.view.shape === 'table' && frame.view.window) return frame;
    await session.advance(false);
  }
}

describe('a chance to respond', async () => {
  const frame = await firstWindow();
  const fast = (): Pace => Object.assign(new Pace(), { speed: 'fast' });
  const usual = fast().pauseAfter(frame);

  it('lasts as long whatever thinking fitted into the earlier ones', () => {
    const pace = fast();
    for (const time of [1, usual / 2, usual]) pace.took(frame, time);
    expect(pace.pauseAfter(frame)).toBe(usual);
  });

  it('covers a slow bot once it has overrun, also when nobody can respond', () => {
    const pace = fast();
    pace.took(frame, 900);
    const lengthened = pace.pauseAfter(frame);
    expect(lengthened).toBeGreaterThan(900);
    for (const time of [1, 950, 1]) {
      pace.took(frame, time);
      expect(pace.pauseAfter(frame)).toBe(lengthened);
    }
  });

  it('is not lengthened for good, or without limit, by one stall', () => {
    const pace = fast();
    pace.took(frame, 60_000);
    expect(pace.pauseAfter(frame)).toBe(2000);
    for (let left = 40; left > 0; left--) pace.took(frame, 1);
    expect(pace.pauseAfter(frame)).toBe(usual);
  });
});
