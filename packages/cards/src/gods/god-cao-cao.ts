import { definePlayer, defineSkill } from '@peachgarden/kingdoms';

const guixin = defineSkill({
  id: 'guixin',
  text: {
    en: {
      name: 'Win All Hearts',
      rule: 'For each point of damage that you take, you may take a card from each other player, from any zone, and then turn over.',
    },
    'zh-CN': { name: '归心', rule: '你每受到 1 点伤害，可以从其他每名角色的任意区域各拿一张牌，然后翻面。' },
  },
  on: {
    afterDamage: {
      times: ({ damage }) => damage.amount,
      when: ({ table, owner }) => table.others(owner).some((seat) => seat.cardCount + seat.judgements.length > 0),
      *effect({ table, owner }) {
        for (const seat of table.others(owner)) {
          const card = yield* table.askToTake(owner, seat, { zones: ['hand', 'equipment', 'judgement'] });
          yield* table.give(card, owner);
        }
        yield* table.turnOver(owner);
      },
    },
  },
});

const feiying = defineSkill({
  id: 'feiying',
  text: {
    en: { name: 'Fleeting Shadow', rule: 'Other players’ distance to you is 1 more.' },
    'zh-CN': { name: '飞影', rule: '其他角色到你的距离 +1。' },
  },
  modify: { distanceFrom: (distance) => distance + 1 },
});

export const godCaoCao = definePlayer({
  id: 'god-cao-cao',
  text: { en: { name: 'God Cao Cao' }, 'zh-CN': { name: '神曹操' } },
  kingdom: 'god',
  kingdoms: ['wei', 'shu', 'wu', 'qun'],
  gender: 'male',
  hp: 3,
  skills: [guixin, feiying],
});
