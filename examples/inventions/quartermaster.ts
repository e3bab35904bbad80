// A private pile, whose cards nobody else can see or take.
import { definePile, definePlayer, defineSkill } from 'peachgarden/cards';

const granary = definePile({
  id: 'granary',
  hidden: true,
  text: { en: { name: 'Granary' }, 'zh-CN': { name: '粮仓' } },
});

const hoard = defineSkill({
  id: 'hoard',
  text: {
    en: {
      name: 'Hoard',
      rule: 'In your discard phase, you may put up to two hand cards face down in your granary. They return in your start phase.',
    },
    'zh-CN': { name: '屯粮', rule: '弃牌阶段，你可以把至多两张手牌扣置于粮仓。准备阶段，你收回这些牌。' },
  },
  on: {
    discardPhase: {
      when: ({ owner }) => owner.handSize > 0,
      cards: { max: 2 },
      effect: ({ table, owner, cards }) => table.store(cards, owner, granary),
    },
    startPhase: {
      compulsory: true,
      when: ({ owner }) => owner.pile(granary).length > 0,
      effect: ({ table, owner }) => table.give(owner.pile(granary), owner),
    },
  },
});

export const quartermaster = definePlayer({
  id: 'quartermaster',
  text: { en: { name: 'Quartermaster' }, 'zh-CN': { name: '粮官' } },
  kingdom: 'wei',
  gender: 'male',
  hp: 3,
  skills: [hoard],
});
