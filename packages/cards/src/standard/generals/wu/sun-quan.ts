import { definePlayer, defineSkill } from '@peachgarden/kingdoms';

const zhiheng = defineSkill({
  id: 'zhiheng',
  text: {
    en: {
      name: 'Balance of Power',
      rule: 'Once in your play phase, you may discard any of your cards and draw as many.',
    },
    'zh-CN': { name: '制衡', rule: '出牌阶段一次，你可以弃置自己的任意张牌，再摸同样多的牌。' },
  },
  action: {
    once: true,
    cards: { from: 'any', max: Infinity },
    *effect({ table, owner, cards }) {
      yield* table.discard(cards);
      yield* table.draw(owner, cards.length);
    },
  },
});

const jiuyuan = defineSkill({
  id: 'jiuyuan',
  lord: true,
  text: {
    en: {
      name: 'Relief',
      rule: 'As the lord, when you are dying, a Peach from another Wu player gives you 1 more HP.',
    },
    'zh-CN': { name: '救援', rule: '身为主公，你濒死时，其他吴势力角色的【桃】为你多回复 1 点体力。' },
  },
  on: {
    recovering: {
      compulsory: true,
      when: ({ owner, recovery: { card, from } }) =>
        owner.hp <= 0 && card?.is('peach') === true && from !== owner && from?.kingdom === 'wu',
      effect({ recovery }) {
        recovery.amount += 1;
      },
    },
  },
});

export const sunQuan = definePlayer({
  id: 'sun-quan',
  text: { en: { name: 'Sun Quan' }, 'zh-CN': { name: '孙权' } },
  kingdom: 'wu',
  gender: 'male',
  hp: 4,
  lord: true,
  skills: [zhiheng, jiuyuan],
});
