// An extra turn.
import { defineCard } from 'peachgarden/cards';

export const forcedMarch = defineCard({
  id: 'forced-march',
  kind: 'trick',
  text: {
    en: {
      name: 'Forced March',
      rule: 'Lose 1 HP, and take another turn after this one.',
      unusable: 'You need at least 2 HP.',
    },
    'zh-CN': {
      name: '急行军',
      rule: '你失去 1 点体力，并在本回合后再进行一个回合。',
      unusable: '你至少需要 2 点体力。',
    },
  },
  copies: ['♦9'],
  targets: 'self',
  usable: ({ user }) => user.hp > 1,
  *effect({ table, target }) {
    yield* table.loseHp(target);
    yield* table.grantTurn(target);
  },
});
