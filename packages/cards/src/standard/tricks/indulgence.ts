import { defineCard, oneOtherPlayer } from '@peachgarden/kingdoms';

export const indulgence = defineCard({
  id: 'indulgence',
  kind: 'trick',
  text: {
    en: {
      name: 'Indulgence',
      rule: 'Lay this before another player. In their next turn they make a judgement: unless it is a heart, they skip their play phase.',
      judged: 'Only a heart escapes it.',
    },
    'zh-CN': {
      name: '乐不思蜀',
      rule: '放在另一名角色面前。其在下个回合进行判定：若不是红桃，跳过出牌阶段。',
      judged: '只有红桃能躲过。',
    },
  },
  copies: { standard: ['♠6', '♥6', '♣6'] },
  targets: oneOtherPlayer,
  delayed: { hits: (judged) => judged.suit !== 'heart' },
  effect: ({ table }) => table.skipPhase('play'),
});
