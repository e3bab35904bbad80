import { defineCard } from '@peachgarden/kingdoms';

export const ancientBlade = defineCard({
  id: 'ancient-blade',
  kind: 'equipment',
  slot: 'weapon',
  range: 2,
  text: {
    en: { name: 'Ancient Blade', rule: 'Range 2. Your Kill deals 1 more damage to a target with no hand cards.' },
    'zh-CN': { name: '古锭刀', rule: '攻击范围 2。你的【杀】对没有手牌的目标伤害 +1。' },
  },
  copies: { maneuvering: ['♠1'] },
  on: {
    dealingDamage: {
      compulsory: true,
      when: ({ damage: { direct, card, to } }) => direct && card?.is('kill') === true && to.handSize === 0,
      effect({ damage }) {
        damage.amount += 1;
      },
    },
  },
});
