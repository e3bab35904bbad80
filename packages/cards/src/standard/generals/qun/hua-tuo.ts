import { definePlayer, defineSkill } from '@peachgarden/kingdoms';

const qingnang = defineSkill({
  id: 'qingnang',
  text: {
    en: {
      name: 'Medicine Bag',
      rule: 'Once in your play phase, you may discard a hand card to give any wounded player 1 HP.',
    },
    'zh-CN': { name: '青囊', rule: '出牌阶段一次，你可以弃置一张手牌，为任意一名受伤的角色回复 1 点体力。' },
  },
  action: {
    once: true,
    cards: { count: 1 },
    targets: { orSelf: true, filter: (target) => target.wounded },
    *effect({ table, cards, targets }) {
      yield* table.discard(cards);
      for (const target of targets) yield* table.recover(target);
    },
  },
});

const jijiu = defineSkill({
  id: 'jijiu',
  text: {
    en: {
      name: 'First Aid',
      rule: 'Outside your own turn, you may use a red card, from your hand or equipment, as a Peach.',
    },
    'zh-CN': { name: '急救', rule: '在别人的回合，你的红色牌（手牌或装备）可以当【桃】使用。' },
  },
  converts: {
    as: 'peach',
    only: 'use',
    when: ({ table, owner }) => table.turnSeat !== owner,
    cards: { from: 'any', filter: (card) => card.color === 'red' },
  },
});

export const huaTuo = definePlayer({
  id: 'hua-tuo',
  text: { en: { name: 'Hua Tuo' }, 'zh-CN': { name: '华佗' } },
  kingdom: 'qun',
  gender: 'male',
  hp: 3,
  skills: [qingnang, jijiu],
});
