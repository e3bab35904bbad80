import { defineCard } from '@peachgarden/kingdoms';

export const hualiu = defineCard({
  id: 'hualiu',
  kind: 'equipment',
  slot: 'plus-horse',
  traits: ['horse', 'defence'],
  text: {
    en: { name: 'Hualiu', rule: 'Other players’ distance to you is 1 more.' },
    'zh-CN': { name: '骅骝', rule: '其他角色到你的距离 +1。' },
  },
  copies: { maneuvering: ['♦13'] },
  modify: { distanceFrom: (distance) => distance + 1 },
});
