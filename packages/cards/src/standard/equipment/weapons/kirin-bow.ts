import { defineCard } from '@peachgarden/kingdoms';

export const kirinBow = defineCard({
  id: 'kirin-bow',
  kind: 'equipment',
  slot: 'weapon',
  range: 5,
  text: {
    en: {
      name: 'Kirin Bow',
      rule: 'Range 5. When your Kill deals damage, you may discard one of its target’s horses.',
      ask: 'Discard one of your target’s horses.',
    },
    'zh-CN': {
      name: '麒麟弓',
      rule: '攻击范围 5。你的【杀】造成伤害时，可以弃置目标装备的一匹马。',
      ask: '弃置目标装备的一匹马。',
    },
  },
  copies: { standard: ['♥5'] },
  on: {
    dealingDamage: {
      when: ({ table, damage: { direct, card, to } }) =>
        direct && card?.is('kill') === true && table.equipped(to, 'horse').length > 0,
      *effect({ table, owner, damage: { to } }) {
        const horse = yield* table.askToTake(owner, to, { zones: ['equipment'], filter: (card) => card.is('horse') });
        yield* table.discard(horse);
      },
    },
  },
});
