import { definePlayer, defineSkill } from '@peachgarden/kingdoms';

const wusheng = defineSkill({
  id: 'wusheng',
  text: {
    en: { name: 'Saint of War', rule: 'You may use or play a red card, from your hand or equipment, as a Kill.' },
    'zh-CN': { name: '武圣', rule: '你的红色牌（手牌或装备）可以当【杀】使用或打出。' },
  },
  converts: { as: 'kill', cards: { from: 'any', filter: (card) => card.color === 'red' } },
});

export const guanYu = definePlayer({
  id: 'guan-yu',
  text: { en: { name: 'Guan Yu' }, 'zh-CN': { name: '关羽' } },
  kingdom: 'shu',
  gender: 'male',
  hp: 4,
  skills: [wusheng],
});
