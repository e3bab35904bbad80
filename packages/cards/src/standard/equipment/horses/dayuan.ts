import { defineCard } from '@peachgarden/kingdoms';

export const dayuan = defineCard({
  id: 'dayuan',
  kind: 'equipment',
  slot: 'minus-horse',
  traits: ['horse'],
  text: {
    en: { name: 'Dayuan', rule: 'Your distance to other players is 1 less.' },
    'zh-CN': { name: '大宛', rule: '你到其他角色的距离 −1。' },
  },
  copies: { standard: ['♠13'] },
  modify: { distanceTo: (distance) => distance - 1 },
});
