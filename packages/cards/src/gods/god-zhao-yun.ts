import { definePlayer, defineSkill } from '@peachgarden/kingdoms';
import type { Conversion, Suit } from '@peachgarden/kingdoms';

const juejing = defineSkill({
  id: 'juejing',
  text: {
    en: {
      name: 'Last Stand',
      rule: 'In your draw phase, draw one more card for each HP that you have lost. Your hand limit is 2 more.',
    },
    'zh-CN': { name: '绝境', rule: '摸牌阶段，你每损失了 1 点体力便多摸一张牌。你的手牌上限 +2。' },
  },
  modify: { handLimit: (limit) => limit + 2 },
  on: {
    drawPhase: {
      compulsory: true,
      when: ({ owner }) => owner.wounded,
      effect({ owner, draw }) {
        draw.count += owner.lostHp;
      },
    },
  },
});

const suitAs = (suit: Suit, as: string): Conversion => ({
  as,
  cards: { from: 'any', count: ({ owner }) => Math.max(1, owner.hp), filter: (card) => card.suit === suit },
});

const longhun = defineSkill({
  id: 'longhun',
  text: {
    en: {
      name: 'Dragon Soul',
      rule: 'You may use or play as many cards of one suit as your HP, and at least one, as one card: hearts as a Peach, diamonds as a Fire Kill, clubs as a Flash, spades as a Nullification.',
    },
    'zh-CN': {
      name: '龙魂',
      rule: '你可以把与体力值等量（至少一张）的同花色牌当一张牌使用或打出：红桃当【桃】，方块当【火杀】，梅花当【闪】，黑桃当【无懈可击】。',
    },
  },
  converts: [
    suitAs('heart', 'peach'),
    suitAs('diamond', 'fire-kill'),
    suitAs('club', 'flash'),
    suitAs('spade', 'nullification'),
  ],
});

export const godZhaoYun = definePlayer({
  id: 'god-zhao-yun',
  text: { en: { name: 'God Zhao Yun' }, 'zh-CN': { name: '神赵云' } },
  kingdom: 'god',
  kingdoms: ['wei', 'shu', 'wu', 'qun'],
  gender: 'male',
  hp: 2,
  skills: [juejing, longhun],
});
