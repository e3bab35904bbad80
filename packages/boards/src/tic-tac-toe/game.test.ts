import { InputError, NOBODY } from '@peachgarden/engine';
import type { GridView, Position } from '@peachgarden/engine';
import { describe, expect, it } from 'vitest';
import { ticTacToe } from './game.js';

function after(moves: string[], first = 0): Position {
  const position = ticTacToe.prepare({ options: {} }).start({ seed: 0, first });
  for (const move of moves) position.apply(move);
  return position;
}

describe('tic-tac-toe', () => {
  it.each([0, 1])('has the published numbers of games and positions when seat %i starts', (first) => {
    const ends = { starter: 0, other: 0, ties: 0 };
    const keys = new Set<unknown>();
    const walk = (position: Position): void => {
      keys.add(position.key?.());
      const winner = position.result?.winners[0];
      if (position.result) ends[winner === undefined ? 'ties' : winner === first ? 'starter' : 'other']++;
      for (const action of position.actions()) {
        const next = position.fork();
        next.apply(action);
        walk(next);
      }
    };
    walk(after([], first));
    expect(ends).toEqual({ starter: 131_184, other: 77_904, ties: 46_080 });
    expect(keys.size).toBe(5_478);
  });

  it('shows the winning line and the latest mark, and takes no more moves', () => {
    const position = after(['a1', 'b1', 'b2', 'c1', 'c3'], 1);
    const { cells } = position.view('public') as GridView;
    expect(cells.filter((cell) => cell.winning).map((cell) => cell.name)).toEqual(['a1', 'b2', 'c3']);
    expect(cells.filter((cell) => cell.latest)).toEqual([{ name: 'c3', owner: 1, winning: true, latest: true }]);
    expect([position.result, position.toMove, position.turns]).toEqual([{ winners: [1] }, NOBODY, 5]);
    expect(() => position.apply('a2')).toThrow('The game is over');
  });

  it.each(['b2', 'd1', 'a4', 'a0', 'A1', 'a1 ', '', '1'])('refuses "%s" and changes nothing', (move) => {
    const position = after(['b2']);
    expect(() => position.apply(move)).toThrow(InputError);
    expect(position.view('all')).toEqual(after(['b2']).view('all'));
  });

  it('tells the side to move in its key', () => {
    expect(after([], 0).key?.()).not.toBe(after([], 1).key?.());
  });
});
