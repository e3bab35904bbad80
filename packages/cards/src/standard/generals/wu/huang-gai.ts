import { definePlayer, defineSkill } from '@peachgarden/kingdoms';

const kurou = defineSkill({
  id: 'kurou',
  text: {
    en: {
      name: 'Self-Sacrifice',
      rule: 'In your play phase, as often as you like, you may lose 1 HP to draw 2 cards.',
    },
    'zh-CN': { name: '苦肉', rule: '出牌阶段，你可以失去 1 点体力来摸 2 张牌，不限次数。' },
  },
  action: {
    *effect({ table, owner }) {
      yield* table.loseHp(owner);
      yield* table.draw(owner, 2);
    },
  },
});

export const huangGai = definePlayer({
  id: 'huang-gai',
  text: { en: { name: 'Huang Gai' }, 'zh-CN': { name: '黄盖' } },
  kingdom: 'wu',
  gender: 'male',
  hp: 4,
  skills: [kurou],
});
