import type { Command } from '../../frame/command.js';

/** Writes a working plugin to start from. */
export const create: Command = {
  name: 'new',
  arguments: ['<type>', '<name>'],
  flags: [
    { usage: '--from <id>', help: 'new.flag.from' },
    { usage: '--js', help: 'new.flag.js' },
  ],
  examples: [
    'new card ambush',
    'new card longbow --from crossbow',
    'new opponent my-bot --js',
    'new mode pairs',
    'new pack red-cliffs',
  ],
  messages: {
    en: {
      'new.summary': 'write a working card, player, opponent, game, mode or pack, with a test',
      'new.flag.from': 'starts from the source of a built-in one',
      'new.flag.js': 'writes plain JavaScript',
      'new.type': 'type',
      'new.wrote': 'Wrote {files}.',
      'new.next': 'Next:',
      'new.next.check': 'find what is wrong with it',
      'new.next.run': 'watch bots play',
      'new.next.compare': 'see how it does',
      'new.next.web': 'play it; saving a file reloads the page',
      'new.editor': 'For your editor to complete names, install peachgarden in this project: npm install peachgarden',
      'new.error.exists': '{path} already exists, so nothing was written.',
    },
    'zh-CN': {
      'new.summary':
        '生成可直接运行的卡牌（card）、武将（player）、对手（opponent）、游戏（game）、模式（mode）或扩展包（pack），附带测试',
      'new.flag.from': '以某个内置插件的源码为起点',
      'new.flag.js': '生成纯 JavaScript',
      'new.type': '类型',
      'new.wrote': '已生成 {files}。',
      'new.next': '接下来：',
      'new.next.check': '检查有无问题',
      'new.next.run': '看电脑对局',
      'new.next.compare': '看看它的战绩',
      'new.next.web': '亲自试玩；保存文件后页面会自动刷新',
      'new.editor': '要让编辑器补全名称，请在此项目中安装 peachgarden：npm install peachgarden',
      'new.error.exists': '{path} 已存在，因此没有写入任何文件。',
    },
  },
  load: () => import('./new.js'),
};
