import type { Command } from '../../frame/command.js';

/** Writes a working plugin to start from. */
export const create: Command = {
  name: 'new',
  arguments: ['<type>', '<name>'],
  flags: [
    { usage: '--from <id>', help: 'new.flag.from' },
    { usage: '--js', help: 'new.flag.js' },
  ],
  examples: ['new card ambush', 'new card longbow --from crossbow', 'new opponent my-bot --js', 'new pack red-cliffs'],
  messages: {
    en: {
      'new.summary': 'write a working card, player, opponent, game or pack, with a test',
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
      'new.error.name': '"{name}" cannot be an id. Use lower-case letters, digits and hyphens, as in fire-trap.',
      'new.error.taken': 'There is already a {type} "{id}". Choose another name.',
      'new.error.exists': '{path} already exists, so nothing was written.',
      'new.error.source': 'The source of "{id}" is not included: --from takes only built-in plugins.',
    },
    'zh-CN': {
      'new.summary':
        '生成可直接运行的卡牌（card）、武将（player）、对手（opponent）、游戏（game）或扩展包（pack），附带测试',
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
      'new.error.name': '“{name}”不能用作标识。请使用小写字母、数字和连字符，如 fire-trap。',
      'new.error.taken': '已有名为“{id}”的{type}，请换一个名字。',
      'new.error.exists': '{path} 已存在，因此没有写入任何文件。',
      'new.error.source': '没有“{id}”的源码：--from 只接受内置插件。',
    },
  },
  load: () => import('./new.js'),
};
