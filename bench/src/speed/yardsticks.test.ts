// A race is fair only if the other side plays the same game.
import { Random } from 'peachgarden';
import { describe, expect, it } from 'vitest';
import { DUEL_FIGURES } from './duel-figures.js';
import { FlatDuel } from './flat-duel.js';
import { duel, ticTacToe } from './rival-games.js';
import type { RivalGame } from './rival-games.js';
import { randomGames } from './rival.js';

function rivalFigures<G>(game: RivalGame<G>, games: number) {
  const ends = Array.from({ length: games }, randomGames(game, new Random(1))).map(({ ctx }) => ctx);
  const share = (winner?: string) =>
    ends.filter((end) => (end.gameover as { winner?: string }).winner === winner).length / games;
  return {
    firstWins: share('0'),
    draws: share(undefined),
    turns: ends.reduce((sum, end) => sum + end.turn, 0) / games,
  };
}

describe('the flat duel', () => {
  it.each(DUEL_FIGURES)('gives the known figures for $opponents', ({ opponents: [a, b], firstWins, turns }) => {
    const totals = new FlatDuel([a === 'eager', b === 'eager'], 1).play(100_000);
    expect(Math.abs(totals.firstWins / 1000 - firstWins)).toBeLessThan(0.6);
    expect(Math.abs(totals.turns / 100_000 - turns)).toBeLessThan(0.2);
  });
});

describe('on boardgame.io', () => {
  it('a random duel lasts as long as it should', () => {
    const { turns, firstWins } = rivalFigures(duel, 400);
    expect(Math.abs(turns - 20.7)).toBeLessThan(1.5);
    expect(Math.abs(firstWins - 0.536)).toBeLessThan(0.075);
  });

  it('random tic-tac-toe is won by the starter 737 times in 1,260, and drawn 8 times in 63', () => {
    const { firstWins, draws } = rivalFigures(ticTacToe, 2000);
    expect(Math.abs(firstWins - 737 / 1260)).toBeLessThan(0.035);
    expect(Math.abs(draws - 8 / 63)).toBeLessThan(0.025);
  });
});
