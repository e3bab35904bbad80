import { definePlayer, defineSkill } from '@peachgarden/kingdoms';

const fankui = defineSkill({
  id: 'fankui',
  text: {
    en: { name: 'Payback', rule: 'After a player damages you, you may take one of their cards.' },
    'zh-CN': { name: '反馈', rule: '一名角色对你造成伤害后，你可以拿走其一张牌。' },
  },
  on: {
    afterDamage: {
      when: ({ owner, damage: { from } }) =>
        from?.alive === true && (from === owner ? from.equipment.length : from.cardCount) > 0,
      *effect({ table, owner, damage: { from } }) {
        if (from) yield* table.give(yield* table.askToTake(owner, from), owner);
      },
    },
  },
});

const guicai = defineSkill({
  id: 'guicai',
  text: {
    en: {
      name: 'Twist of Fate',
      rule: 'When anyone makes a judgement, you may play a hand card in place of the judgement card.',
      ask: 'replace it with a hand card?',
      declined: 'the judgement stands.',
    },
    'zh-CN': {
      name: '鬼才',
      rule: '任何角色判定时，你可以打出一张手牌顶替判定牌。',
      ask: '是否打出一张手牌顶替判定牌？',
      declined: '判定结果不变。',
    },
  },
  on: {
    retrial: {
      anyone: true,
      when: ({ owner }) => owner.handSize > 0,
      cards: { count: 1 },
      effect: ({ table, judgement, cards }) => table.rejudge(judgement, cards[0]),
    },
  },
});

export const simaYi = definePlayer({
  id: 'sima-yi',
  text: { en: { name: 'Sima Yi' }, 'zh-CN': { name: '司马懿' } },
  kingdom: 'wei',
  gender: 'male',
  hp: 3,
  skills: [fankui, guicai],
});
