import { definePack } from '@peachgarden/engine';
import { connectFour } from './connect-four/game.js';
import { ticTacToe } from './tic-tac-toe/game.js';

export { connectFour, ticTacToe };

/** The built-in board games. */
export const boardsPack = definePack({ id: 'boards', version: '1.0.0', games: [connectFour, ticTacToe] });
