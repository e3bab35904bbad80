import { defineCard } from '@peachgarden/kingdoms';

export const halberd = defineCard({
  id: 'halberd',
  kind: 'equipment',
  slot: 'weapon',
  range: 4,
  text: {
    en: { name: 'Halberd', rule: 'Range 4. A Kill that is your last hand card may have up to three targets.' },
    'zh-CN': { name: '方天画戟', rule: '攻击范围 4。若你使用的【杀】是最后一张手牌，它至多可以指定三个目标。' },
  },
  copies: { standard: ['♦12'] },
  modify: {
    maxTargets(most, { owner, card }) {
      // The Kill is still in `hand`, but no longer counts toward `handSize`.
      const last = owner.hand.length > 0 && owner.handSize === 0;
      return card.is('kill') && last ? most + 2 : most;
    },
  },
});
