import { defineCard } from '@peachgarden/kingdoms';

export const dilu = defineCard({
  id: 'dilu',
  kind: 'equipment',
  slot: 'plus-horse',
  traits: ['horse', 'defence'],
  text: {
    en: { name: 'Dilu', rule: 'Other players’ distance to you is 1 more.' },
    'zh-CN': { name: '的卢', rule: '其他角色到你的距离 +1。' },
  },
  copies: { standard: ['♣5'] },
  modify: { distanceFrom: (distance) => distance + 1 },
});
