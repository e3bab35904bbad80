import { defineCard } from '@peachgarden/kingdoms';

export const silverLion = defineCard({
  id: 'silver-lion',
  kind: 'equipment',
  slot: 'armour',
  traits: ['defence', 'healing'],
  text: {
    en: {
      name: 'Silver Lion',
      rule: 'You never take more than 1 damage at once. When this leaves your equipment, recover 1 HP.',
    },
    'zh-CN': { name: '白银狮子', rule: '你每次至多受到 1 点伤害。此牌离开你的装备区后，你回复 1 点体力。' },
  },
  copies: { maneuvering: ['♣1'] },
  on: {
    takingDamage: {
      compulsory: true,
      when: ({ damage }) => damage.amount > 1,
      effect({ damage }) {
        damage.amount = 1;
      },
    },
    unequipped: {
      compulsory: true,
      when: ({ owner }) => owner.wounded,
      effect: ({ table, owner }) => table.recover(owner),
    },
  },
});
