import type { Command } from '../../frame/command.js';
import { measureFlags } from '../../jobs/flags.js';

/** Says what each card, general, role and seat is worth. */
export const balance: Command = {
  name: 'balance',
  arguments: ['<game>'],
  flags: [
    ...measureFlags('balance'),
    { usage: '--cards <a,b>', help: 'balance.flag.cards' },
    { usage: '--report <file>', help: 'balance.flag.report', output: true },
  ],
  examples: [
    'balance identity --set players=2 --plugin ambush.ts --report ambush.html',
    'balance duel --games 2000 --csv duel.csv',
    'balance identity --set players=8 --games 5000 --resume eight.json',
  ],
  messages: {
    en: {
      'balance.summary': 'measure what each card, general, role and seat is worth',
      'balance.flag.opponents':
        'who plays, one for every seat or one per seat (default: the game’s own rival, on a small budget)',
      'balance.flag.games': 'how many deals each card on trial is given on (default: a minute or so of work)',
      'balance.flag.cards': 'the cards on trial, to rank among the rest (default: those of --plugin)',
      'balance.flag.report': 'writes a report with charts, as one HTML file',
      'balance.saved': 'Saved the report as {path}.',
    },
    'zh-CN': {
      'balance.summary': '衡量每张牌、每名武将、每种身份和每个座位的价值',
      'balance.flag.opponents':
        '由谁对弈：一个名字用于所有座位，或每个座位一个（默认：该游戏推荐的对手，使用较小的预算）',
      'balance.flag.games': '每张受检的牌测试多少副牌（默认：约一分钟的工作量）',
      'balance.flag.cards': '受检的牌，将与其余的牌比较排名（默认：--plugin 中的牌）',
      'balance.flag.report': '生成带图表的报告，保存为单个 HTML 文件',
      'balance.saved': '报告已保存到 {path}。',
    },
  },
  load: () => import('./balance.js'),
};
