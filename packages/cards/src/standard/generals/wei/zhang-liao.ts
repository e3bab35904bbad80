import { definePlayer, defineSkill } from '@peachgarden/kingdoms';

const tuxi = defineSkill({
  id: 'tuxi',
  text: {
    en: {
      name: 'Raid',
      rule: 'Instead of drawing in your draw phase, you may take a random hand card from each of one or two other players.',
      ask: 'take a hand card from one or two players, instead of drawing?',
      declined: 'you draw as usual.',
    },
    'zh-CN': {
      name: '突袭',
      rule: '摸牌阶段，你可以不摸牌，改为从一至两名其他角色手中各随机拿走一张牌。',
      ask: '是否不摸牌，改为从一至两名角色手中各拿一张？',
      declined: '你照常摸牌。',
    },
  },
  on: {
    drawPhase: {
      when: ({ table, owner }) => table.others(owner).some((seat) => seat.handSize > 0),
      targets: { min: 1, max: 2, filter: (target) => target.handSize > 0 },
      *effect({ table, owner, draw, targets }) {
        draw.replaced = true;
        for (const target of table.living.filter((seat) => targets.includes(seat))) {
          yield* table.give(yield* table.randomCard(target), owner);
        }
      },
    },
  },
});

export const zhangLiao = definePlayer({
  id: 'zhang-liao',
  text: { en: { name: 'Zhang Liao' }, 'zh-CN': { name: '张辽' } },
  kingdom: 'wei',
  gender: 'male',
  hp: 4,
  skills: [tuxi],
});
