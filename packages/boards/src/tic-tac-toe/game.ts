import { defineGame } from '@peachgarden/engine';
import { SEATS, TicTacToe } from './position.js';

/** Three in a row on three by three. Squares run from `a1` at the top left to `c3`. */
export const ticTacToe = defineGame({
  id: 'tic-tac-toe',
  text: {
    en: {
      name: 'Tic-tac-toe',
      rule: 'Take turns to mark a square. Three in a row wins.',
      howTo: [
        'One side is X and the other is O. Take turns to put your mark in an empty square.',
        'The first to have three marks in a row, a column or a diagonal wins. If the board fills first, it is a draw.',
        'A square is named by its column and its row: a1 is at the top left, and b2 is the centre.',
      ].join('\n\n'),
    },
    'zh-CN': {
      name: '井字棋',
      rule: '双方轮流落子，先连成三子者获胜。',
      howTo: [
        '一方执 X，一方执 O，轮流在空格中落子。',
        '先在横、竖或斜线上连成三子的一方获胜。棋盘下满仍未连成，则为平局。',
        '格子以列和行命名：a1 在左上角，b2 是正中。',
      ].join('\n\n'),
    },
  },
  prepare: () => ({ seats: SEATS, start: ({ first }) => new TicTacToe(first) }),
});
