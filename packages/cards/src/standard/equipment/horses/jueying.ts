import { defineCard } from '@peachgarden/kingdoms';

export const jueying = defineCard({
  id: 'jueying',
  kind: 'equipment',
  slot: 'plus-horse',
  traits: ['horse', 'defence'],
  text: {
    en: { name: 'Jueying', rule: 'Other players’ distance to you is 1 more.' },
    'zh-CN': { name: '绝影', rule: '其他角色到你的距离 +1。' },
  },
  copies: { standard: ['♠5'] },
  modify: { distanceFrom: (distance) => distance + 1 },
});
