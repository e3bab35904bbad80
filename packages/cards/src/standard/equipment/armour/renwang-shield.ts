import { defineCard } from '@peachgarden/kingdoms';

export const renwangShield = defineCard({
  id: 'renwang-shield',
  kind: 'equipment',
  slot: 'armour',
  traits: ['defence'],
  text: {
    en: { name: 'Renwang Shield', rule: 'Black Kills have no effect on you.' },
    'zh-CN': { name: '仁王盾', rule: '黑色的【杀】伤不到你。' },
  },
  copies: { standard: ['♣2'] },
  modify: { effective: (works, { aim: { card } }) => works && !(card.is('kill') && card.color === 'black') },
});
