import { defineCard } from '@peachgarden/kingdoms';

export const dismantle = defineCard({
  id: 'dismantle',
  kind: 'trick',
  text: {
    en: { name: 'Dismantle', rule: 'Discard one card from another player’s hand, equipment or judgement zone.' },
    'zh-CN': { name: '过河拆桥', rule: '从另一名角色的手牌、装备区或判定区中弃置一张牌。' },
  },
  copies: { standard: ['♠3', '♠4', '♠12', '♥12', '♣3', '♣4'] },
  targets: { filter: (target) => target.cardCount + target.judgements.length > 0 },
  *effect({ table, user, target }) {
    const card = yield* table.askToTake(user, target, { zones: ['hand', 'equipment', 'judgement'] });
    yield* table.discard(card);
  },
});
