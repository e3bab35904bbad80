import { definePlayer, defineSkill } from '@peachgarden/kingdoms';

const shensu = defineSkill({
  id: 'shensu',
  text: {
    en: {
      name: 'Swift Strike',
      rule: 'You may skip your judge and draw phases together, and may discard an equipment card to skip your play phase. Each time, you use a Kill on a player at any distance, with no card.',
      ask: 'skip your judge and draw phases, or later pay an equipment card and skip your play phase, for a Kill at any distance?',
      declined: 'your turn goes on as usual.',
    },
    'zh-CN': {
      name: '神速',
      rule: '你可以一并跳过判定和摸牌阶段，也可以弃置一张装备牌跳过出牌阶段。每这样做一次，视为对任意距离的一名角色使用一张【杀】。',
      ask: '是否跳过判定和摸牌阶段（或稍后弃置一张装备牌跳过出牌阶段），视为对任意距离的角色使用【杀】？',
      declined: '你的回合照常进行。',
    },
  },
  on: {
    beforePhase: {
      when: ({ owner, phase }) => phase === 'judge' || (phase === 'play' && owner.cardCount > 0),
      cards: { from: 'any', count: ({ phase }) => (phase === 'play' ? 1 : 0), filter: (card) => card.is('equipment') },
      targets: { filter: (target, { table, owner }) => table.canTarget(owner, 'kill', target, { anyDistance: true }) },
      *effect({ table, owner, phase, cards, targets }) {
        yield* table.discard(cards);
        yield* table.skipPhase(phase);
        if (phase === 'judge') yield* table.skipPhase('draw');
        yield* table.use({ user: owner, card: 'kill', targets });
      },
    },
  },
});

export const xiahouYuan = definePlayer({
  id: 'xiahou-yuan',
  text: { en: { name: 'Xiahou Yuan' }, 'zh-CN': { name: '夏侯渊' } },
  kingdom: 'wei',
  gender: 'male',
  hp: 4,
  skills: [shensu],
});
