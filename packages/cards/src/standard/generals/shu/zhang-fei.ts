import { definePlayer, defineSkill } from '@peachgarden/kingdoms';

const paoxiao = defineSkill({
  id: 'paoxiao',
  text: {
    en: { name: 'Roar', rule: 'You may use any number of Kills in your turn.' },
    'zh-CN': { name: '咆哮', rule: '你在自己的回合使用【杀】不限次数。' },
  },
  modify: { limit: (limit, { card }) => (card.is('kill') ? Infinity : limit) },
});

export const zhangFei = definePlayer({
  id: 'zhang-fei',
  text: { en: { name: 'Zhang Fei' }, 'zh-CN': { name: '张飞' } },
  kingdom: 'shu',
  gender: 'male',
  hp: 4,
  skills: [paoxiao],
});
