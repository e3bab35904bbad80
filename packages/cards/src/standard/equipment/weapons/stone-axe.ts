import { defineCard } from '@peachgarden/kingdoms';

export const stoneAxe = defineCard({
  id: 'stone-axe',
  kind: 'equipment',
  slot: 'weapon',
  range: 3,
  text: {
    en: {
      name: 'Stone Axe',
      rule: 'Range 3. When your Kill is dodged, you may discard two of your other cards to make it hit anyway.',
      ask: 'discard two cards to make your Kill hit anyway?',
      declined: 'your Kill misses.',
    },
    'zh-CN': {
      name: '贯石斧',
      rule: '攻击范围 3。你的【杀】被躲开时，可以弃置自己的另外两张牌，令它照样命中。',
      ask: '是否弃置两张牌，令【杀】照样命中？',
      declined: '你的【杀】落空。',
    },
  },
  copies: { standard: ['♦5'] },
  on: {
    cancelled: {
      when: ({ owner, aim }) => aim.card.is('kill') && owner.cardCount > 2,
      cards: { count: 2, from: 'any' },
      *effect({ table, cards, aim }) {
        yield* table.discard(cards);
        aim.cancelled = false;
      },
    },
  },
});
