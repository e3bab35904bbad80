import type { Command } from '../../frame/command.js';
import { matchFlag } from '../../frame/match-flags.js';
import { timeoutFlag } from '../../frame/registry.js';

/** Finds the value of a position. */
export const solve: Command = {
  name: 'solve',
  arguments: ['<game>'],
  flags: [
    { usage: '--moves <a,b>', help: 'solve.flag.moves' },
    { usage: '--nodes <n>', help: 'solve.flag.nodes' },
    matchFlag.set,
    timeoutFlag,
  ],
  examples: ['solve tic-tac-toe --moves b2,a1', 'solve connect-four --moves 4,4,3,3 --json'],
  messages: {
    en: {
      'solve.summary': 'find who wins a position with best play, in a game without secrets',
      'solve.flag.moves': 'the moves that lead to the position; by default the start',
      'solve.flag.nodes': 'how many positions it may search',
      'solve.win': '{seat} is to move, and wins with best play.',
      'solve.draw': '{seat} is to move, and best play gives a draw.',
      'solve.loss': '{seat} is to move, and loses against best play.',
      'solve.best': 'Best: {best}',
      'solve.unsolved': 'Not solved within the budget: {unsolved}',
      'solve.plies': 'The game then lasts {plies} more {plies|move|moves}.',
      'solve.error.budget': 'Out of budget: not solved within {nodes} positions. Give more --moves, or raise --nodes.',
      'solve.error.move': 'Move {number}: {reason}',
    },
    'zh-CN': {
      'solve.summary': '求出双方都走最佳着法时的胜负（限没有隐藏信息的游戏）',
      'solve.flag.moves': '走到该局面的着法；默认为开局',
      'solve.flag.nodes': '最多搜索的局面数',
      'solve.win': '轮到 {seat}，走对即可获胜。',
      'solve.draw': '轮到 {seat}，双方都走对则为平局。',
      'solve.loss': '轮到 {seat}，对方走对则必败。',
      'solve.best': '最佳着法：{best}',
      'solve.unsolved': '预算内未解出的着法：{unsolved}',
      'solve.plies': '对局还将持续 {plies} 步。',
      'solve.error.budget': '超出预算：搜索 {nodes} 个局面后仍未解出。请给出更多 --moves，或调高 --nodes。',
      'solve.error.move': '第 {number} 步：{reason}',
    },
  },
  load: () => import('./solve.js'),
};
