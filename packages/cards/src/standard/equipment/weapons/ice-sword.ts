import { defineCard } from '@peachgarden/kingdoms';

export const iceSword = defineCard({
  id: 'ice-sword',
  kind: 'equipment',
  slot: 'weapon',
  range: 2,
  text: {
    en: {
      name: 'Ice Sword',
      rule: 'Range 2. When your Kill would deal damage, you may instead discard two of its target’s cards, one at a time.',
      ask: 'Deal no damage, and discard two of your target’s cards.',
    },
    'zh-CN': {
      name: '寒冰剑',
      rule: '攻击范围 2。你的【杀】将造成伤害时，可以改为逐张弃置目标的两张牌。',
      ask: '不造成伤害，改为弃置目标的两张牌。',
    },
  },
  copies: { standard: ['♠2'] },
  on: {
    dealingDamage: {
      when: ({ damage: { direct, card, to } }) => direct && card?.is('kill') === true && to.cardCount > 0,
      *effect({ table, owner, damage }) {
        damage.prevented = true;
        yield* table.discard(yield* table.askToTake(owner, damage.to));
        yield* table.discard(yield* table.askToTake(owner, damage.to));
      },
    },
  },
});
