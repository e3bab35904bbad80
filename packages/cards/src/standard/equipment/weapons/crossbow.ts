import { defineCard } from '@peachgarden/kingdoms';

export const crossbow = defineCard({
  id: 'crossbow',
  kind: 'equipment',
  slot: 'weapon',
  range: 1,
  text: {
    en: { name: 'Crossbow', rule: 'Range 1. You may use any number of Kills in your turn.' },
    'zh-CN': { name: '诸葛连弩', rule: '攻击范围 1。你在自己的回合使用【杀】不限次数。' },
  },
  copies: { standard: ['♣1', '♦1'] },
  modify: { limit: (limit, { card }) => (card.is('kill') ? Infinity : limit) },
});
