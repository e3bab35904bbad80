import { definePlayer, defineSkill } from '@peachgarden/kingdoms';

const juxiang = defineSkill({
  id: 'juxiang',
  text: {
    en: {
      name: 'War Elephants',
      rule: 'A Barbarian Invasion has no effect on you. When another player’s has resolved, you take it.',
    },
    'zh-CN': { name: '巨象', rule: '【南蛮入侵】对你无效。其他角色使用的【南蛮入侵】结算完毕后，你获得之。' },
  },
  modify: { effective: (has, { aim }) => has && !aim.card.is('barbarian-invasion') },
  on: {
    useFinished: {
      anyone: true,
      compulsory: true,
      when: ({ table, owner, use }) =>
        use.card.is('barbarian-invasion') && use.user !== owner && table.onTable(use.cards).length > 0,
      effect: ({ table, owner, use }) => table.give(table.onTable(use.cards), owner),
    },
  },
});

const lieren = defineSkill({
  id: 'lieren',
  text: {
    en: {
      name: 'Flying Blades',
      rule: 'After your Kill damages its target, you may start a point duel with them. If you win, take one of their cards.',
    },
    'zh-CN': { name: '烈刃', rule: '你的【杀】对目标造成伤害后，可以与其拼点。若你赢，获得其一张牌。' },
  },
  on: {
    afterDealing: {
      when: ({ owner, damage: { direct, card, to } }) =>
        direct && card?.is('kill') === true && to.alive && to.handSize > 0 && owner.handSize > 0,
      *effect({ table, owner, damage: { to } }) {
        const { won } = yield* table.pointDuel(owner, to);
        if (won) yield* table.give(yield* table.askToTake(owner, to), owner);
      },
    },
  },
});

export const zhuRong = definePlayer({
  id: 'zhu-rong',
  text: { en: { name: 'Zhu Rong' }, 'zh-CN': { name: '祝融' } },
  kingdom: 'shu',
  gender: 'female',
  hp: 4,
  skills: [juxiang, lieren],
});
