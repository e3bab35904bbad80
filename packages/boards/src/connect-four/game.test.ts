import { InputError, Random } from '@peachgarden/engine';
import type { GridView, Position } from '@peachgarden/engine';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { connectFour } from './game.js';

function after(moves: Iterable<string>, first = 0): Position {
  const position = connectFour.prepare({ options: {} }).start({ seed: 0, first });
  for (const move of moves) position.apply(move);
  return position;
}

/** The cells in a line of four, found from the view alone. */
function linesOfFour({ cells }: GridView): Set<number> {
  const found = new Set<number>();
  for (const [start, { owner }] of cells.entries()) {
    for (const [right, down] of [
      [1, 0],
      [0, 1],
      [1, 1],
      [-1, 1],
    ] as const) {
      const lastColumn = (start % 7) + 3 * right;
      const line = [0, 1, 2, 3].map((step) => start + step * (right + 7 * down));
      if (owner === undefined || lastColumn < 0 || lastColumn > 6) continue;
      if (line.every((cell) => cells[cell]?.owner === owner)) line.forEach((cell) => found.add(cell));
    }
  }
  return found;
}

const seeds = fc.nat();

describe('connect four', () => {
  it('has the published numbers of positions at plies 0 to 7', () => {
    let ply = [after('')];
    const counts = [1];
    while (counts.length < 8) {
      const next = new Map<unknown, Position>();
      for (const position of ply) {
        for (const action of position.actions()) {
          const child = position.fork();
          child.apply(action);
          next.set(child.key?.(), child);
        }
      }
      ply = [...next.values()];
      counts.push(ply.length);
    }
    expect(counts).toEqual([1, 7, 49, 238, 1_120, 4_263, 16_422, 54_859]);
  });

  it('ends exactly when the board shows four in a line or is full', () => {
    const agrees = (seed: number): void => {
      const random = new Random(seed);
      const position = after('', seed % 2);
      while (!position.result) {
        const mover = position.toMove;
        position.apply(random.pick(position.actions()));
        const view = position.view('public') as GridView;
        const line = linesOfFour(view);
        const full = view.cells.every((cell) => cell.owner !== undefined);
        expect(position.result).toEqual(line.size ? { winners: [mover] } : full ? { winners: [] } : undefined);
        expect(new Set(view.cells.flatMap((cell, index) => (cell.winning ? [index] : [])))).toEqual(line);
      }
    };
    fc.assert(fc.property(seeds, agrees), { seed: 1, numRuns: 150 });
  });

  it('values a position and its mirror image alike, and oppositely for the two seats', () => {
    const symmetric = (seed: number): void => {
      const random = new Random(seed);
      const [position, mirror] = [after(''), after('')];
      while (!position.result) {
        expect(position.evaluate?.(0)).toBe(mirror.evaluate?.(0));
        expect((position.evaluate?.(0) ?? NaN) + (position.evaluate?.(1) ?? NaN)).toBe(0);
        const move = random.pick(position.actions());
        position.apply(move);
        mirror.apply(String(8 - Number(move)));
      }
    };
    fc.assert(fc.property(seeds, symmetric), { seed: 1, numRuns: 50 });
    expect(after('4').evaluate?.(0)).toBeGreaterThan(after('1').evaluate?.(0) ?? NaN);
  });

  it.each(['4', '0', '8', '11', '', 'a'])('refuses "%s" when column 4 is full, and changes nothing', (move) => {
    const position = after('444444');
    expect(() => position.apply(move)).toThrow(InputError);
    expect(position.view('all')).toEqual(after('444444').view('all'));
  });
});
