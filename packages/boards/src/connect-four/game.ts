import { defineGame } from '@peachgarden/engine';
import { ConnectFour, SEATS } from './position.js';

/** Four in a row on an upright board of seven columns and six rows. A move is a column, `1` to `7`. */
export const connectFour = defineGame({
  id: 'connect-four',
  text: {
    en: {
      name: 'Connect four',
      rule: 'Take turns to drop a disc into a column. Four in a row wins.',
      howTo: [
        'One side is red and the other is yellow. Take turns to drop a disc into one of the columns 1 to 7. It falls to the lowest empty place, and a column holds six.',
        'The first to have four discs in a row, a column or a diagonal wins. If the board fills first, it is a draw.',
        'The middle column is part of the most lines. Before you drop a disc, look at the place that it opens above.',
      ].join('\n\n'),
      red: 'Red',
      yellow: 'Yellow',
    },
    'zh-CN': {
      name: '四子棋',
      rule: '双方轮流向一列投子，先连成四子者获胜。',
      howTo: [
        '一方执红，一方执黄，轮流向第 1 至 7 列中的一列投子。棋子落到该列最低的空位，每列最多六子。',
        '先在横、竖或斜线上连成四子的一方获胜。棋盘下满仍未连成，则为平局。',
        '经过中间一列的连线最多。投子之前，先看看它上方的位置会不会让给对手。',
      ].join('\n\n'),
      red: '红方',
      yellow: '黄方',
    },
  },
  rival: 'minimax',
  prepare: () => ({ seats: SEATS, start: ({ first }) => new ConnectFour(first) }),
});
