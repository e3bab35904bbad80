import { definePlayer, defineSkill } from '@peachgarden/kingdoms';

const longdan = defineSkill({
  id: 'longdan',
  text: {
    en: { name: 'Dragon’s Nerve', rule: 'You may use or play a Kill as a Flash, and a Flash as a Kill.' },
    'zh-CN': { name: '龙胆', rule: '你的【杀】和【闪】可以互相替代，使用或打出均可。' },
  },
  converts: [
    { as: 'flash', cards: { filter: (card) => card.is('kill') } },
    { as: 'kill', cards: { filter: (card) => card.is('flash') } },
  ],
});

export const zhaoYun = definePlayer({
  id: 'zhao-yun',
  text: { en: { name: 'Zhao Yun' }, 'zh-CN': { name: '赵云' } },
  kingdom: 'shu',
  gender: 'male',
  hp: 4,
  skills: [longdan],
});
