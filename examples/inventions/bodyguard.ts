// Redirected damage.
import { definePlayer, defineSkill } from 'peachgarden/cards';

const interpose = defineSkill({
  id: 'interpose',
  text: {
    en: {
      name: 'Interpose',
      rule: 'When a player at distance 1 would take damage, you may discard a hand card to take it instead, then draw two.',
    },
    'zh-CN': { name: '挺身', rule: '距离为 1 的角色将受到伤害时，你可以弃置一张手牌，改由你承受，然后摸两张牌。' },
  },
  on: {
    takingDamage: {
      anyone: true,
      when: ({ table, owner, damage }) =>
        damage.to !== owner && owner.handSize > 0 && table.distance(owner, damage.to) === 1,
      cards: { count: 1 },
      *effect({ table, owner, damage, cards }) {
        yield* table.discard(cards);
        damage.prevented = true;
        yield* table.damage({ from: damage.from, to: owner, amount: damage.amount, nature: damage.nature });
        yield* table.draw(owner, 2);
      },
    },
  },
});

export const bodyguard = definePlayer({
  id: 'bodyguard',
  text: { en: { name: 'Bodyguard' }, 'zh-CN': { name: '护卫' } },
  kingdom: 'wu',
  gender: 'female',
  hp: 4,
  skills: [interpose],
});
