import type { Command } from '../../frame/command.js';
import { measureFlags } from '../../jobs/flags.js';

/** Says what each card, general, role and seat is worth. */
export const balance: Command = {
  name: 'balance',
  arguments: ['<game>'],
  flags: [
    ...measureFlags('balance'),
    { usage: '--cards <a,b>', help: 'balance.flag.cards' },
    { usage: '--generals <a,b>', help: 'balance.flag.generals' },
    { usage: '--against <file|id>', help: 'balance.flag.against' },
    { usage: '--margin <points>', help: 'balance.flag.margin' },
    { usage: '--second-opinion <bot>', help: 'balance.flag.second-opinion' },
    { usage: '--fresh', help: 'balance.flag.fresh' },
    { usage: '--survey', help: 'balance.flag.survey' },
    { usage: '--report <file>', help: 'balance.flag.report', output: true },
  ],
  examples: [
    'balance identity --plugin veteran.ts',
    'balance identity --set players=2 --plugin ambush.ts --report ambush.html',
    'balance identity --plugin veteran.ts --against old/veteran.ts',
    'balance duel --games 2000 --csv duel.csv',
    'balance identity --set players=8 --survey --games 5000 --resume eight.json',
  ],
  messages: {
    en: {
      'balance.summary': 'measure what each card, general, role and seat is worth',
      'balance.flag.opponents':
        'who plays, one for every seat or one per seat (default: the game’s own rival, on a small budget)',
      'balance.flag.games': 'how many games each card or general on trial is tried in (default: as many as it takes)',
      'balance.flag.cards': 'the cards on trial, to rank among the rest (default: those of --plugin)',
      'balance.flag.generals': 'the generals on trial, to rank among the rest (default: those of --plugin)',
      'balance.flag.against':
        'also plays an earlier version of the plugin, or another card or general, on the same deals',
      'balance.flag.margin': 'plays until the intervals are this narrow, each way (default: 4)',
      'balance.flag.second-opinion': 'another opponent, to see whether the verdict changes, or none (default: eager)',
      'balance.flag.fresh': 'measures the built-in cards and generals again, instead of using their shipped figures',
      'balance.flag.survey': 'measures all cards and generals at once, with none on trial',
      'balance.interim': '{name} {value} ±{margin}',
      'balance.watch':
        'To watch a game, add --seed {seed} --number N to this command. --record FILE saves it for replay.',
      'balance.error.queue': 'An earlier version cannot be sent to the workers of --queue. Compare on this machine.',
      'balance.flag.report': 'writes a report with charts, as one HTML file',
      'balance.saved': 'Saved the report as {path}.',
    },
    'zh-CN': {
      'balance.summary': '衡量每张牌、每名武将、每种身份和每个座位的价值',
      'balance.flag.opponents':
        '由谁对弈：一个名字用于所有座位，或每个座位一个（默认：该游戏推荐的对手，使用较小的预算）',
      'balance.flag.games': '每张受检的牌或每名受检的武将测试多少局（默认：按需要而定）',
      'balance.flag.cards': '受检的牌，将与其余的牌比较排名（默认：--plugin 中的牌）',
      'balance.flag.generals': '受检的武将，将与其余武将比较排名（默认：--plugin 中的武将）',
      'balance.flag.against': '用相同的牌局再测插件的旧版本，或另一张牌、另一名武将',
      'balance.flag.margin': '一直对弈到区间两侧都不超过这么多个百分点（默认：4）',
      'balance.flag.second-opinion': '换一个对手再测，看结论是否改变；none 表示不测（默认：eager）',
      'balance.flag.fresh': '重新测量内置的牌和武将，不使用随程序提供的数值',
      'balance.flag.survey': '同时测量所有的牌和武将，不指定受检对象',
      'balance.interim': '{name} {value} ±{margin}',
      'balance.watch': '要观看某一局，请在此命令后加上 --seed {seed} --number N。再加 --record FILE 可保存以供回放。',
      'balance.error.queue': '旧版本无法发送给 --queue 的工作进程。请在本机比较。',
      'balance.flag.report': '生成带图表的报告，保存为单个 HTML 文件',
      'balance.saved': '报告已保存到 {path}。',
    },
  },
  load: () => import('./balance.js'),
};
