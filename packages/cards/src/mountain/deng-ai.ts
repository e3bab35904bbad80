import { definePile, definePlayer, defineSkill } from '@peachgarden/kingdoms';

const fields = definePile({
  id: 'fields',
  text: {
    en: { name: 'Fields', rule: 'Each shortens its owner’s distance to other players by 1.' },
    'zh-CN': { name: '田', rule: '每有一张，其到其他角色的距离 −1。' },
  },
});

const tuntian = defineSkill({
  id: 'tuntian',
  text: {
    en: {
      name: 'Garrison Farms',
      rule: 'When you lose cards outside your turn, you may make a judgement. Unless it is a heart, keep the card as a field. Your distance to other players is 1 less for each field.',
      judged: 'Any card but a heart becomes a field.',
    },
    'zh-CN': {
      name: '屯田',
      rule: '你在回合外失去牌后，可以判定：若不是红桃，把判定牌留作“田”。每有一张“田”，你到其他角色的距离 −1。',
      judged: '不是红桃即成为“田”。',
    },
  },
  keeps: [fields],
  on: {
    cardsLost: {
      when: ({ table, owner }) => table.turnSeat !== owner,
      effect: ({ table, owner }) => table.judge(owner, { keep: (card) => card.suit !== 'heart', pile: fields }),
    },
  },
  modify: { distanceTo: (distance, { owner }) => distance - owner.pile(fields).length },
});

const jixi = defineSkill({
  id: 'jixi',
  text: {
    en: { name: 'Sudden Strike', rule: 'You may use a field as a Snatch.' },
    'zh-CN': { name: '急袭', rule: '你可以把一张“田”当【顺手牵羊】使用。' },
  },
  converts: { as: 'snatch', cards: { from: fields } },
});

const zaoxian = defineSkill({
  id: 'zaoxian',
  awakening: true,
  text: {
    en: {
      name: 'Mountain Trail',
      rule: 'Awakens in your start phase if you have 3 or more fields: lose 1 maximum HP and gain Sudden Strike, which uses a field as a Snatch.',
    },
    'zh-CN': {
      name: '凿险',
      rule: '准备阶段，若“田”不少于三张，你觉醒：减 1 点体力上限，获得“急袭”（可以把“田”当【顺手牵羊】使用）。',
    },
  },
  on: {
    startPhase: {
      when: ({ owner }) => owner.pile(fields).length >= 3,
      *effect({ table, owner }) {
        yield* table.changeMaxHp(owner, -1);
        yield* table.gainSkill(owner, jixi);
      },
    },
  },
});

export const dengAi = definePlayer({
  id: 'deng-ai',
  text: { en: { name: 'Deng Ai' }, 'zh-CN': { name: '邓艾' } },
  kingdom: 'wei',
  gender: 'male',
  hp: 4,
  skills: [tuntian, zaoxian],
  grants: [jixi],
});
