import { defineCard } from '@peachgarden/kingdoms';

export const vineArmor = defineCard({
  id: 'vine-armor',
  kind: 'equipment',
  slot: 'armour',
  traits: ['defence'],
  text: {
    en: {
      name: 'Vine Armour',
      rule: 'Plain Kills, Barbarian Invasion and Arrow Barrage have no effect on you. You take 1 more damage from fire.',
    },
    'zh-CN': { name: '藤甲', rule: '普通【杀】、【南蛮入侵】和【万箭齐发】伤不到你；但你受到的火焰伤害 +1。' },
  },
  copies: { maneuvering: ['♠2', '♣2'] },
  modify: {
    effective: (works, { aim: { card } }) =>
      works && !card.is('area-attack') && !(card.is('kill') && !card.is('elemental')),
  },
  on: {
    takingDamage: {
      compulsory: true,
      when: ({ damage }) => damage.nature === 'fire',
      effect({ damage }) {
        damage.amount += 1;
      },
    },
  },
});
