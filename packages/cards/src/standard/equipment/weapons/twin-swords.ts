import { defineCard } from '@peachgarden/kingdoms';

export const twinSwords = defineCard({
  id: 'twin-swords',
  kind: 'equipment',
  slot: 'weapon',
  range: 2,
  text: {
    en: {
      name: 'Twin Swords',
      rule: 'Range 2. When you aim a Kill at a player of the other gender, you may make them choose: they discard a hand card, or you draw one.',
      ask: 'Your target must discard a hand card, or let you draw one.',
      choose: 'discard a hand card?',
      declined: 'your attacker draws a card.',
    },
    'zh-CN': {
      name: '雌雄双股剑',
      rule: '攻击范围 2。你的【杀】指定异性角色时，可以令其二选一：弃置一张手牌，或让你摸一张牌。',
      ask: '目标须弃置一张手牌，或让你摸一张牌。',
      choose: '是否弃置一张手牌？',
      declined: '攻击者摸一张牌。',
    },
  },
  copies: { standard: ['♠2'] },
  on: {
    targetFixed: {
      when: ({ owner, aim: { card, target } }) =>
        card.is('kill') && Boolean(owner.gender && target.gender) && owner.gender !== target.gender,
      *effect({ table, owner, aim }) {
        if (!(yield* table.askToDiscard(aim.target, { text: 'choose' }))) yield* table.draw(owner);
      },
    },
  },
});
