import type { Command } from '../../frame/command.js';
import { matchFlag } from '../../frame/match-flags.js';
import { timeoutFlag } from '../../frame/registry.js';
import { jobFlag } from '../../jobs/flags.js';

/** Learns the strategist's weights for a game. */
export const train: Command = {
  name: 'train',
  arguments: ['<game>'],
  flags: [
    { usage: '--out <file>', help: 'train.flag.out', output: true },
    { usage: '--games <n>', help: 'train.flag.games' },
    { usage: '--from <file>', help: 'train.flag.from' },
    matchFlag.seed,
    matchFlag.set,
    jobFlag.workers,
    timeoutFlag,
  ],
  examples: [
    'train duel --out duel-weights.json',
    'train identity --plugin my-cards.ts --set players=5 --out weights.json',
    'run identity --opponents strategist:weights=weights.json',
  ],
  messages: {
    en: {
      'train.summary': 'learn what the cards of a game are worth, by self-play',
      'train.flag.out': 'the file to write the weights to (required)',
      'train.flag.games': 'how many games to learn from (default: what the game asks for)',
      'train.flag.from': 'weights to go on from, of this game or another (default: start afresh)',
      'train.error.out': 'Say where to write the weights, with --out FILE.',
      'train.start': 'Learning {game} from {games} games of self-play, with seed {seed}.',
      'train.done': 'Wrote {count} weights to {path} in {time}.',
      'train.use': 'To play with them: --opponents strategist:weights={path}',
    },
    'zh-CN': {
      'train.summary': '通过自我对弈，学习一个游戏中各张牌的价值',
      'train.flag.out': '权重写入的文件（必填）',
      'train.flag.games': '用于学习的局数（默认由游戏决定）',
      'train.flag.from': '在这份权重的基础上继续学习，可以来自别的游戏（默认从头学起）',
      'train.error.out': '请用 --out 文件名 指定权重写到哪里。',
      'train.start': '正在通过 {games} 局自我对弈学习{game}，种子为 {seed}。',
      'train.done': '已将 {count} 个权重写入 {path}，用时 {time}。',
      'train.use': '使用方法：--opponents strategist:weights={path}',
    },
  },
  load: () => import('./train.js'),
};
