import { definePlayer, defineSkill } from '@peachgarden/kingdoms';

const jieyin = defineSkill({
  id: 'jieyin',
  text: {
    en: {
      name: 'Betrothal',
      rule: 'Once in your play phase, you may discard two hand cards and choose a wounded man. You each recover 1 HP.',
    },
    'zh-CN': { name: '结姻', rule: '出牌阶段一次，你可以弃置两张手牌，与一名受伤的男性角色各回复 1 点体力。' },
  },
  action: {
    once: true,
    cards: { count: 2 },
    targets: { filter: (target) => target.gender === 'male' && target.wounded },
    *effect({ table, owner, cards, targets }) {
      yield* table.discard(cards);
      for (const seat of [owner, ...targets]) yield* table.recover(seat);
    },
  },
});

const xiaoji = defineSkill({
  id: 'xiaoji',
  text: {
    en: { name: 'Warrior Princess', rule: 'For each card that leaves your equipment, you may draw 2 cards.' },
    'zh-CN': { name: '枭姬', rule: '每有一张牌离开你的装备区，你可以摸 2 张牌。' },
  },
  on: {
    cardsLost: {
      when: ({ loss }) => loss.equipment > 0,
      times: ({ loss }) => loss.equipment,
      effect: ({ table, owner }) => table.draw(owner, 2),
    },
  },
});

export const sunShangxiang = definePlayer({
  id: 'sun-shangxiang',
  text: { en: { name: 'Sun Shangxiang' }, 'zh-CN': { name: '孙尚香' } },
  kingdom: 'wu',
  gender: 'female',
  hp: 3,
  skills: [jieyin, xiaoji],
});
