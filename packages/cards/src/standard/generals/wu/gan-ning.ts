import { definePlayer, defineSkill } from '@peachgarden/kingdoms';

const qixi = defineSkill({
  id: 'qixi',
  text: {
    en: { name: 'Night Attack', rule: 'You may use a black card, from your hand or equipment, as a Dismantle.' },
    'zh-CN': { name: '奇袭', rule: '你的黑色牌（手牌或装备）可以当【过河拆桥】使用。' },
  },
  converts: { as: 'dismantle', only: 'use', cards: { from: 'any', filter: (card) => card.color === 'black' } },
});

export const ganNing = definePlayer({
  id: 'gan-ning',
  text: { en: { name: 'Gan Ning' }, 'zh-CN': { name: '甘宁' } },
  kingdom: 'wu',
  gender: 'male',
  hp: 4,
  skills: [qixi],
});
