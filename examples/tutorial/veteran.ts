import { definePlayer, defineSkill } from 'peachgarden/cards';

const grit = defineSkill({
  id: 'veteran-grit',
  text: {
    en: { name: 'Grit', rule: 'After you take damage, you may draw a card. Your hand limit is 1 higher.' },
    'zh-CN': { name: '坚忍', rule: '你受到伤害后，可以摸一张牌。你的手牌上限 +1。' },
  },
  // A trigger acts in a timing window, and a modifier changes the answer to a query.
  on: {
    afterDamage: {
      *effect({ table, owner }) {
        yield* table.draw(owner, 1);
      },
    },
  },
  modify: { handLimit: (limit) => limit + 1 },
});

export const veteran = definePlayer({
  id: 'veteran',
  text: { en: { name: 'Veteran' }, 'zh-CN': { name: '老兵' } },
  kingdom: 'qun',
  gender: 'male',
  hp: 3,
  skills: [grit],
});
