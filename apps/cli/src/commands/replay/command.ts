import type { Command } from '../../frame/command.js';

/** Shows and checks a record. */
export const replay: Command = {
  name: 'replay',
  arguments: ['<file>'],
  flags: [{ usage: '--seat <n>', help: 'replay.flag.seat' }],
  examples: ['replay duel.json', 'replay duel.json --seat 0', 'replay duel.json --json'],
  messages: {
    en: {
      'replay.summary': 'show a record’s log, and check that it still plays out the same way',
      'replay.flag.seat': 'shows only what this seat saw, counted from 0; by default every card is open',
      'replay.verified': 'Verified: its {choices} {choices|choice gives|choices give} exactly this log.',
      'replay.stuck': 'Replaying was stopped after {seconds} s: a plugin seems to be in an endless loop.',
      'replay.unfinished': 'The record ends before the game does.',
      'replay.from-here': '(From here on, the log could not be reproduced.)',
    },
    'zh-CN': {
      'replay.summary': '显示对局记录的战报，并检验重放结果是否一致',
      'replay.flag.seat': '只显示该座位（从 0 起算）看到的内容；默认亮出所有牌',
      'replay.verified': '检验通过：重放 {choices} 次选择，所得战报完全一致。',
      'replay.stuck': '重放在 {seconds} 秒后被终止：某个插件似乎陷入了死循环。',
      'replay.unfinished': '记录到此为止，对局尚未结束。',
      'replay.from-here': '（以下战报未能重现。）',
    },
  },
  load: () => import('./replay.js'),
};
