import { definePlayer, defineSkill } from '@peachgarden/kingdoms';

const qianxun = defineSkill({
  id: 'qianxun',
  text: {
    en: { name: 'Humility', rule: 'You cannot be chosen for a Snatch or an Indulgence.' },
    'zh-CN': { name: '谦逊', rule: '【顺手牵羊】和【乐不思蜀】不能选你为目标。' },
  },
  modify: { targetable: (can, { card }) => can && !card.is('snatch') && !card.is('indulgence') },
});

const lianying = defineSkill({
  id: 'lianying',
  text: {
    en: { name: 'Linked Camps', rule: 'Whenever your last hand card leaves, you may draw a card.' },
    'zh-CN': { name: '连营', rule: '每当你的手牌用尽或被拿光，可以摸一张牌。' },
  },
  on: {
    cardsLost: {
      when: ({ loss }) => loss.emptied,
      effect: ({ table, owner }) => table.draw(owner),
    },
  },
});

export const luXun = definePlayer({
  id: 'lu-xun',
  text: { en: { name: 'Lu Xun' }, 'zh-CN': { name: '陆逊' } },
  kingdom: 'wu',
  gender: 'male',
  hp: 3,
  skills: [qianxun, lianying],
});
