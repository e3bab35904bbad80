import type { Command } from '../../frame/command.js';
import { botFlag } from '../../frame/registry.js';

/** Shows what is registered. */
export const list: Command = {
  name: 'list',
  arguments: ['[kind]'],
  flags: [botFlag],
  examples: ['list', 'list cards --lang zh-CN', 'list opponents --json'],
  messages: {
    en: {
      'list.summary': 'list the games, cards, players or opponents',
      'list.kind': 'list',
      'list.games': 'Games',
      'list.cards': 'Cards',
      'list.players': 'Players',
      'list.opponents': 'Opponents',
      'list.hp': '{hp} HP',
      'list.skill': '{name}: {rule}',
    },
    'zh-CN': {
      'list.summary': '列出游戏（games）、卡牌（cards）、武将（players）或对手（opponents）',
      'list.kind': '列表',
      'list.games': '游戏',
      'list.cards': '卡牌',
      'list.players': '武将',
      'list.opponents': '对手',
      'list.hp': '{hp} 点体力',
      'list.skill': '{name}：{rule}',
    },
  },
  load: () => import('./list.js'),
};
