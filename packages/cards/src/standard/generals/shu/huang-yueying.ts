import { definePlayer, defineSkill } from '@peachgarden/kingdoms';

const jizhi = defineSkill({
  id: 'jizhi',
  text: {
    en: { name: 'Ingenuity', rule: 'When you use a trick that is not delayed, you may draw a card.' },
    'zh-CN': { name: '集智', rule: '你每使用一张非延时锦囊，可以摸一张牌。' },
  },
  on: { cardUsed: { when: ({ use }) => use.card.is('trick'), effect: ({ table, owner }) => table.draw(owner) } },
});

const qicai = defineSkill({
  id: 'qicai',
  text: {
    en: { name: 'Rare Talent', rule: 'Your tricks reach any distance.' },
    'zh-CN': { name: '奇才', rule: '你的锦囊不受距离限制。' },
  },
  modify: { ignoresDistance: (ignores, { card }) => ignores || card.is('trick') },
});

export const huangYueying = definePlayer({
  id: 'huang-yueying',
  text: { en: { name: 'Huang Yueying' }, 'zh-CN': { name: '黄月英' } },
  kingdom: 'shu',
  gender: 'female',
  hp: 3,
  skills: [jizhi, qicai],
});
