import { definePlayer, defineSkill } from '@peachgarden/kingdoms';

const guose = defineSkill({
  id: 'guose',
  text: {
    en: { name: 'Peerless Grace', rule: 'You may use a diamond, from your hand or equipment, as an Indulgence.' },
    'zh-CN': { name: '国色', rule: '你的方块牌（手牌或装备）可以当【乐不思蜀】使用。' },
  },
  converts: { as: 'indulgence', only: 'use', cards: { from: 'any', filter: (card) => card.suit === 'diamond' } },
});

const liuli = defineSkill({
  id: 'liuli',
  text: {
    en: {
      name: 'Slip Away',
      rule: 'When a Kill is aimed at you, you may discard a card to pass it to a player within your range, other than its user.',
      ask: 'discard a card to pass this Kill to a player within your range?',
      declined: 'you remain its target.',
    },
    'zh-CN': {
      name: '流离',
      rule: '被【杀】指定时，你可以弃置一张牌，把它转给你攻击范围内的一名角色（使用者除外）。',
      ask: '是否弃置一张牌，把这张【杀】转给你攻击范围内的一名角色？',
      declined: '你仍是它的目标。',
    },
  },
  on: {
    becomingTarget: {
      when: ({ owner, aim }) => aim.card.is('kill') && owner.cardCount > 0,
      cards: { from: 'any' },
      targets: {
        filter: (target, { table, owner, aim }) =>
          table.inRange(owner, target) && table.canTarget(aim.user, aim.card, target, { anyDistance: true }),
      },
      *effect({ table, aim, cards, targets }) {
        yield* table.discard(cards);
        aim.target = targets[0] ?? aim.target;
      },
    },
  },
});

export const daQiao = definePlayer({
  id: 'da-qiao',
  text: { en: { name: 'Da Qiao' }, 'zh-CN': { name: '大乔' } },
  kingdom: 'wu',
  gender: 'female',
  hp: 3,
  skills: [guose, liuli],
});
