import type { Command } from '../../frame/command.js';
import { measureFlags } from '../../jobs/flags.js';

/** Rates opponents by a round robin. */
export const tournament: Command = {
  name: 'tournament',
  arguments: ['<game>'],
  flags: measureFlags('tournament'),
  examples: [
    'tournament duel --opponents random,eager,minimax --games 1000',
    'tournament identity --set players=5 --opponents eager,strategist --csv ratings.csv',
    'tournament tic-tac-toe --bot mine="python3 bot.py" --opponents mine,random,minimax',
  ],
  messages: {
    en: {
      'tournament.summary': 'rate opponents by a round robin over the same deals',
      'tournament.flag.opponents': 'the opponents to rate, from 2 to 32',
      'tournament.flag.games': 'games between each two opponents, two to a deal (default: 200)',
      'tournament.title': '{game} at {seats} seats: {games} games on {deals} deals, seed {seed}',
      'tournament.opponent': 'Opponent',
      'tournament.elo': 'Elo',
      'tournament.interval': '95% interval',
      'tournament.score': 'Score',
      'tournament.against': 'v {place}',
      'tournament.close': 'Too few games to tell {one} from {other}.',
      'tournament.note': 'Each pair plays every deal from both sides. A draw scores half, and the mean rating is 0.',
      'tournament.note.table':
        'Each pair shares the table and changes places on every deal. A score is how often a seat did better in one’s hands than in the other’s, with equal results as half. The mean rating is 0.',
    },
    'zh-CN': {
      'tournament.summary': '让各对手用相同的牌进行循环赛，并给出等级分',
      'tournament.flag.opponents': '参赛的对手，2 到 32 个',
      'tournament.flag.games': '每两个对手之间的对局数，每副牌两局（默认：200）',
      'tournament.title': '{game}，{seats} 人局：{deals} 副牌共 {games} 局，种子 {seed}',
      'tournament.opponent': '对手',
      'tournament.elo': 'Elo',
      'tournament.interval': '95% 区间',
      'tournament.score': '得分率',
      'tournament.against': '对 {place}',
      'tournament.close': '对局太少，还分不出 {one} 与 {other} 的高下。',
      'tournament.note': '每两个对手在每副牌上互换座位各下一局。平局计半分，等级分的平均值为 0。',
      'tournament.note.table':
        '每两个对手分坐一桌，并在每副牌上互换座位。得分率指同一座位由一方来打比由另一方来打结果更好的比例，结果相同计半分。等级分的平均值为 0。',
    },
  },
  load: () => import('./tournament.js'),
};
