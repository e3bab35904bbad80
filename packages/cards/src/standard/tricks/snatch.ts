import { defineCard } from '@peachgarden/kingdoms';

export const snatch = defineCard({
  id: 'snatch',
  kind: 'trick',
  text: {
    en: { name: 'Snatch', rule: 'Take one card from the hand, equipment or judgement zone of a player at distance 1.' },
    'zh-CN': { name: '顺手牵羊', rule: '从距离为 1 的一名角色的手牌、装备区或判定区中拿走一张牌。' },
  },
  copies: { standard: ['♠3', '♠4', '♠11', '♦3', '♦4'] },
  targets: { within: 1, filter: (target) => target.cardCount + target.judgements.length > 0 },
  *effect({ table, user, target }) {
    const card = yield* table.askToTake(user, target, { zones: ['hand', 'equipment', 'judgement'] });
    yield* table.give(card, user);
  },
});
