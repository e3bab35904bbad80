import { defineCard } from '@peachgarden/kingdoms';

export const supplyShortage = defineCard({
  id: 'supply-shortage',
  kind: 'trick',
  text: {
    en: {
      name: 'Supply Shortage',
      rule: 'Lay this before a player at distance 1. In their next turn they make a judgement: unless it is a club, they skip their draw phase.',
      judged: 'Only a club escapes it.',
    },
    'zh-CN': {
      name: '兵粮寸断',
      rule: '放在距离为 1 的一名角色面前。其在下个回合进行判定：若不是梅花，跳过摸牌阶段。',
      judged: '只有梅花能躲过。',
    },
  },
  copies: { maneuvering: ['♠10', '♣4'] },
  targets: { within: 1 },
  delayed: { hits: (judged) => judged.suit !== 'club' },
  effect: ({ table }) => table.skipPhase('draw'),
});
