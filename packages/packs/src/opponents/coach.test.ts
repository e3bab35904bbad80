import { advise, review } from '@peachgarden/ai/coach';
import { createMatch } from '@peachgarden/engine';
import type { Match } from '@peachgarden/engine';
import { describe, expect, it } from 'vitest';
import { createRegistry } from '../index.js';

const registry = createRegistry();

function after(game: string, moves: Iterable<string>): Match {
  const match = createMatch(registry, { game, seed: 1 });
  for (const move of moves) match.apply(move);
  return match;
}

describe('a hint', () => {
  it('is exact in tic-tac-toe', () => {
    const { choices, sides } = advise(after('tic-tac-toe', ['b2']).decision(), registry.game('tic-tac-toe'), {
      count: 8,
    });
    expect(choices.map(({ chance }) => chance)).toEqual([0.5, 0.5, 0.5, 0.5, 0, 0, 0, 0]);
    expect(
      choices
        .slice(0, 4)
        .flatMap(({ picks }) => picks)
        .sort(),
    ).toEqual(['a1', 'a3', 'c1', 'c3']);
    expect(sides).toEqual([]);
  });

  it('says which results are certain, and only those', () => {
    const certain = (game: string, moves: Iterable<string>): unknown[] =>
      advise(after(game, moves).decision(), registry.game(game), { count: 9 }).choices.map((it) => it.certain);
    expect(certain('tic-tac-toe', [])).toEqual(Array(9).fill('draw'));
    expect(certain('tic-tac-toe', ['a1', 'b1', 'a2', 'b2'])).toEqual(['win', 'draw', 'loss', 'loss', 'loss']);
    expect(certain('connect-four', '')).toEqual(Array(7).fill(undefined));
  });

  it('finds the one move that holds in connect four', () => {
    const [best, next] = advise(after('connect-four', '17273').decision(), registry.game('connect-four')).choices;
    expect([best?.picks, next?.chance]).toEqual([['4'], 0]);
  });

  it('gives whole legal choices at every prompt of a game, half-made ones included', () => {
    const match = createMatch(registry, { game: 'identity', opponents: ['eager'], options: { players: 3 }, seed: 2 });
    let halfMade = 0;
    for (let step = 0; step < 40 && !match.outcome; step++, void match.step()) {
      if (match.drafted) halfMade++;
      for (const { picks, labels, chance } of advise(match.decision(), registry.game('identity')).choices) {
        const position = match.fork();
        for (const pick of picks) position.apply(pick);
        expect([position.drafted, labels.length, chance >= 0 && chance <= 1]).toEqual([0, picks.length, true]);
      }
    }
    expect(halfMade).toBeGreaterThan(3);
  });
});

describe('a review', () => {
  const lost = after('tic-tac-toe', ['b2', 'b1', 'a1', 'c3', 'a3', 'a2', 'c1']).record();

  it('marks the move that lost a game of tic-tac-toe, and no other', async () => {
    const { points, mistakes } = await review(registry, lost);
    expect(points.map(({ chances }) => chances[0])).toEqual([0.5, 0.5, 1, 1, 1, 1, 1, 1]);
    expect(mistakes).toMatchObject([{ choice: 1, seat: 1, played: ['b1'], cost: 0.5 }]);
  });

  it('goes as far as an edited record still replays', async () => {
    const choices = lost.choices.with(3, { seat: 1, prompt: 'move', picks: ['b2'] });
    expect((await review(registry, { ...lost, choices })).points).toHaveLength(4);
  });

  it('groups the seats of identity into sides whose chances add up, and ends on the winner', async () => {
    const match = createMatch(registry, { game: 'identity', opponents: ['random'], options: { players: 4 }, seed: 3 });
    const outcome = await match.play();
    const { sides, points, mistakes } = await review(registry, match.record());
    expect(sides.map(({ seats }) => seats.length).sort()).toEqual([1, 1, 2]);
    for (const { chances } of points) expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(1);
    expect(sides[points.at(-1)?.chances.indexOf(1) ?? -1]?.seats).toEqual(outcome?.winners.toSorted());
    expect(mistakes.length).toBeGreaterThan(2);
    for (const { played, better } of mistakes) expect(played).not.toEqual(better);
  });
});
