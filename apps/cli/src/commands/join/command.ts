import type { Command } from '../../frame/command.js';

/** Plays in a server's room. */
export const join: Command = {
  name: 'join',
  arguments: ['<invite>'],
  flags: [
    { usage: '--name <name>', help: 'join.flag.name' },
    { usage: '--token <token>', help: 'join.flag.token' },
    { usage: '--watch', help: 'join.flag.watch' },
  ],
  json: false,
  plugins: false,
  examples: [
    'join "http://192.168.1.20:7700/#/room/KEY" --name Ada',
    'join "http://192.168.1.20:7700/#/room/KEY" --watch',
  ],
  messages: {
    en: {
      'join.summary': 'play with friends: join a room by its link',
      'join.flag.name': 'what the others call you',
      'join.flag.token': 'come back to the place that this token was given for',
      'join.flag.watch': 'look on, even if a seat is free',
    },
    'zh-CN': {
      'join.summary': '和朋友一起玩：通过链接加入房间',
      'join.flag.name': '别人看到的你的名字',
      'join.flag.token': '凭这个凭证回到原来的位置',
      'join.flag.watch': '即使有空位也只旁观',
    },
  },
  load: () => import('./join.js'),
};
