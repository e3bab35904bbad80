import { Random, createMatch } from '@peachgarden/engine';
import type { TableView } from '@peachgarden/engine';
import { createRegistry } from '@peachgarden/packs';
import { describe, expect, it } from 'vitest';
import { layOut, ring } from './offers.js';

describe('the layout of a prompt', () => {
  it('gives every legal pick exactly one control, through whole games of eight', () => {
    const registry = createRegistry();
    const prompts = new Set<string>();
    for (let seed = 0; seed < 3; seed++) {
      const match = createMatch(registry, { game: 'identity', options: { players: 8, maneuvering: true }, seed });
      const random = new Random(seed);
      for (; !match.outcome; match.apply(random.pick(match.actions()))) {
        const { prompt, seats } = match.view(match.toMove) as TableView;
        const { hand, tray, buttons, ...offers } = layOut(prompt, seats[match.toMove]!.hand.cards, match.toMove);
        const usable = [...hand, ...tray, ...offers.seats.values()].filter(({ state }) => state === 'usable');
        const offered = [...usable.map(({ pick }) => pick), ...buttons].map(({ action }) => action);
        expect(offered.sort()).toEqual(match.actions().toSorted());
        prompts.add(match.prompt);
      }
    }
    expect([...prompts]).toEqual(expect.arrayContaining(['player', 'play', 'discard', 'respond', 'take', 'skill']));
  });
});

describe('the ring of seats', () => {
  it('runs against the clock from the viewer', () => {
    expect(ring(8, 6)).toEqual({ left: [5, 4], top: [3, 2, 1], right: [0, 7] });
    expect(ring(2, 0)).toEqual({ left: [], top: [1], right: [] });
  });
});
