import { defineCard } from '@peachgarden/kingdoms';

export const nullification = defineCard({
  id: 'nullification',
  kind: 'trick',
  traits: ['defence', 'cancels'],
  text: {
    en: {
      name: 'Nullification',
      rule: 'When a trick is about to take effect on one player, cancel it for that player. This can itself be nullified.',
    },
    'zh-CN': { name: '无懈可击', rule: '一张锦囊即将对一名角色生效时，抵消它对该角色的效果。此牌本身也可以被抵消。' },
  },
  copies: { standard: ['♠11', '♣12', '♣13', '♦12'], maneuvering: ['♠13', '♥1', '♥13'] },
  responds: {
    trick: {
      effect({ use: { answering } }) {
        if (answering) answering.cancelled = true;
      },
    },
  },
});
