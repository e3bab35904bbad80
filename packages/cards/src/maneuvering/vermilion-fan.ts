import { defineCard } from '@peachgarden/kingdoms';

export const vermilionFan = defineCard({
  id: 'vermilion-fan',
  kind: 'equipment',
  slot: 'weapon',
  range: 4,
  text: {
    en: { name: 'Vermilion Fan', rule: 'Range 4. You may use a plain Kill from your hand as a Fire Kill.' },
    'zh-CN': { name: '朱雀羽扇', rule: '攻击范围 4。手牌中的普通【杀】可以当【火杀】使用。' },
  },
  copies: { maneuvering: ['♦1'] },
  converts: { as: 'fire-kill', only: 'use', cards: { filter: (card) => card.is('kill') && !card.is('elemental') } },
});
