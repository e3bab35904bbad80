// A changed hand limit.
import { defineCard } from 'peachgarden/cards';

export const woodenOx = defineCard({
  id: 'wooden-ox',
  kind: 'equipment',
  slot: 'minus-horse',
  text: {
    en: { name: 'Wooden Ox', rule: 'Your hand limit is 3 higher, but your distance to other players is 1 more.' },
    'zh-CN': { name: '木牛', rule: '你的手牌上限 +3，但你到其他角色的距离 +1。' },
  },
  copies: ['♦5'],
  modify: {
    handLimit: (limit) => limit + 3,
    distanceTo: (distance) => distance + 1,
  },
});
