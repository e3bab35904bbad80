import { defineCard } from '@peachgarden/kingdoms';

export const chitu = defineCard({
  id: 'chitu',
  kind: 'equipment',
  slot: 'minus-horse',
  traits: ['horse'],
  text: {
    en: { name: 'Red Hare', rule: 'Your distance to other players is 1 less.' },
    'zh-CN': { name: '赤兔', rule: '你到其他角色的距离 −1。' },
  },
  copies: { standard: ['♥5'] },
  modify: { distanceTo: (distance) => distance - 1 },
});
