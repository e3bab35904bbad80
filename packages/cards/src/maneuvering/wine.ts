import { defineCard, defineMark } from '@peachgarden/kingdoms';

const drunk = defineMark({
  id: 'drunk',
  lasts: 'turn',
  text: {
    en: { name: 'Drunk', rule: 'The next Kill used this turn deals 1 more damage.' },
    'zh-CN': { name: '酒意', rule: '本回合使用的下一张【杀】伤害 +1。' },
  },
  on: {
    cardDeclared: {
      silent: true,
      when: ({ use }) => use.card.is('kill'),
      *effect({ table, owner, use }) {
        use.bonus += owner.count(drunk);
        yield* table.unmark(owner, drunk);
      },
    },
  },
});

export const wine = defineCard({
  id: 'wine',
  kind: 'basic',
  traits: ['healing'],
  text: {
    en: {
      name: 'Wine',
      rule: 'Once a turn: the next Kill that you use this turn deals 1 more damage. Or, when you are dying, recover 1 HP.',
    },
    'zh-CN': {
      name: '酒',
      rule: '每回合一次：你本回合使用的下一张【杀】伤害 +1。也可以在你濒死时使用，回复 1 点体力。',
    },
  },
  copies: { maneuvering: ['♠3', '♠9', '♣3', '♣9', '♦9'] },
  limit: 1,
  keeps: [drunk],
  targets: 'self',
  effect: ({ table, target }) => table.mark(target, drunk, target.count(drunk) + 1),
  responds: {
    dying: { when: ({ user, target }) => user === target, effect: ({ table, target }) => table.recover(target) },
  },
});
