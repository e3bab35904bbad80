import { definePlayer, defineSkill } from '@peachgarden/kingdoms';

const guanxing = defineSkill({
  id: 'guanxing',
  text: {
    en: {
      name: 'Stargazing',
      rule: 'In your start phase, you may look at one card from the top of the draw pile for each living player, at most 5. Put each back on top or at the bottom, in any order.',
      ask: 'Look at the top of the draw pile, and put it in the order that you want.',
    },
    'zh-CN': {
      name: '观星',
      rule: '准备阶段，你可以看牌堆顶与存活人数等量的牌（至多 5 张），再按任意顺序放回牌堆顶或牌堆底。',
      ask: '观看牌堆顶的牌，并随意安排顺序。',
    },
  },
  on: { startPhase: { effect: ({ table, owner }) => table.arrange(owner, Math.min(5, table.living.length)) } },
});

const kongcheng = defineSkill({
  id: 'kongcheng',
  text: {
    en: { name: 'Empty Fort', rule: 'While you have no hand cards, you cannot be chosen for a Kill or a Duel.' },
    'zh-CN': { name: '空城', rule: '没有手牌时，你不能被选为【杀】或【决斗】的目标。' },
  },
  modify: {
    targetable: (can, { owner, card }) => can && !(owner.handSize === 0 && (card.is('kill') || card.is('duel'))),
  },
});

export const zhugeLiang = definePlayer({
  id: 'zhuge-liang',
  text: { en: { name: 'Zhuge Liang' }, 'zh-CN': { name: '诸葛亮' } },
  kingdom: 'shu',
  gender: 'male',
  hp: 3,
  skills: [guanxing, kongcheng],
});
