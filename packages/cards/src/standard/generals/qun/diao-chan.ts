import { definePlayer, defineSkill } from '@peachgarden/kingdoms';

const lijian = defineSkill({
  id: 'lijian',
  text: {
    en: {
      name: 'Estrangement',
      rule: 'Once in your play phase, you may discard a card and choose two men. The first uses a Duel on the second, who plays first. It cannot be nullified.',
      target1: 'Pick the man who uses the Duel.',
      target2: 'Pick his opponent, who must play a Kill first.',
    },
    'zh-CN': {
      name: '离间',
      rule: '出牌阶段一次，你可以弃置一张牌并选两名男性角色：先选者对后选者发起【决斗】，由后选者先出【杀】。此【决斗】不能被抵消。',
      target1: '请选择发起【决斗】的角色。',
      target2: '请选择【决斗】的目标，由其先出【杀】。',
    },
  },
  action: {
    once: true,
    cards: { from: 'any' },
    targets: {
      count: 2,
      filter: (seat, { table }, [user]) => seat.gender === 'male' && (!user || table.canTarget(user, 'duel', seat)),
    },
    *effect({ table, cards, targets: [user, ...targets] }) {
      yield* table.discard(cards);
      if (user) yield* table.use({ user, card: 'duel', targets, nullifiable: false });
    },
  },
});

const biyue = defineSkill({
  id: 'biyue',
  text: {
    en: { name: 'Eclipse', rule: 'In your end phase, you may draw a card.' },
    'zh-CN': { name: '闭月', rule: '你的回合到了结束阶段，可以摸一张牌。' },
  },
  on: { endPhase: { effect: ({ table, owner }) => table.draw(owner) } },
});

export const diaoChan = definePlayer({
  id: 'diao-chan',
  text: { en: { name: 'Diao Chan' }, 'zh-CN': { name: '貂蝉' } },
  kingdom: 'qun',
  gender: 'female',
  hp: 3,
  skills: [lijian, biyue],
});
