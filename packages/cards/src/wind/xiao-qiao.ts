import { definePlayer, defineSkill } from '@peachgarden/kingdoms';

const tianxiang = defineSkill({
  id: 'tianxiang',
  text: {
    en: {
      name: 'Heavenly Scent',
      rule: 'When you are about to take damage, you may discard a heart from your hand to have another player take it instead. They then draw a card for each HP that they have lost.',
      ask: 'discard a heart to have another player take this damage?',
      declined: 'you take the damage.',
    },
    'zh-CN': {
      name: '天香',
      rule: '你将要受到伤害时，可以弃置一张红桃手牌，让另一名角色代你承受；之后其每损失了 1 点体力便摸一张牌。',
      ask: '是否弃置一张红桃手牌，让另一名角色代你承受此伤害？',
      declined: '你将受到伤害。',
    },
  },
  on: {
    takingDamage: {
      when: ({ owner }) => owner.handSize > 0,
      cards: { filter: (card) => card.suit === 'heart' },
      targets: { count: 1 },
      *effect({ table, damage, cards, targets: [target] }) {
        if (!target) return;
        yield* table.discard(cards);
        yield* table.transfer(damage, target);
        yield* table.draw(target, target.lostHp);
      },
    },
  },
});

const hongyan = defineSkill({
  id: 'hongyan',
  text: {
    en: { name: 'Rosy Cheeks', rule: 'Your spades are hearts, and so are those of your judgements.' },
    'zh-CN': { name: '红颜', rule: '你的黑桃牌和你的黑桃判定牌都算红桃。' },
  },
  modify: { suit: (suit) => (suit === 'spade' ? 'heart' : suit) },
});

export const xiaoQiao = definePlayer({
  id: 'xiao-qiao',
  text: { en: { name: 'Xiao Qiao' }, 'zh-CN': { name: '小乔' } },
  kingdom: 'wu',
  gender: 'female',
  hp: 3,
  skills: [tianxiang, hongyan],
});
