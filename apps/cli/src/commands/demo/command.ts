import type { Command } from '../../frame/command.js';
import { matchFlag } from '../../frame/match-flags.js';

/** What `npm start` runs. */
export const demo: Command = {
  name: 'demo',
  flags: [matchFlag.seed],
  json: false,
  examples: ['demo'],
  messages: {
    en: {
      'demo.summary': 'watch an automatic duel, and see what to try next',
      'demo.play': 'Play it yourself:     {command} play duel',
      'demo.web': 'Play in the browser:  {command} web',
      'demo.card': 'Invent a card:        {command} new card ambush',
    },
    'zh-CN': {
      'demo.summary': '观看一场自动对决，看看接下来能做什么',
      'demo.play': '亲自上阵：    {command} play duel',
      'demo.web': '在浏览器里玩：{command} web',
      'demo.card': '自创一张牌：  {command} new card ambush',
    },
  },
  load: () => import('./demo.js'),
};
