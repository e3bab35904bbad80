import { definePlayer, defineSkill } from '@peachgarden/kingdoms';
import type { Handle, Moment, Seat } from '@peachgarden/kingdoms';

const SLOTS = ['weapon', 'armour', 'plus-horse', 'minus-horse'];

const zhijian = defineSkill({
  id: 'zhijian',
  text: {
    en: {
      name: 'Frank Advice',
      rule: 'In your play phase, you may put equipment from your hand into another player’s empty slot, and draw a card.',
      whom: 'whom do you equip?',
    },
    'zh-CN': {
      name: '直谏',
      rule: '出牌阶段，你可以把手中的一张装备牌放进另一名角色空着的装备栏，然后摸一张牌。',
      whom: '给谁装备？',
    },
  },
  action: {
    cards: {
      filter: (card, { table, owner }) =>
        SLOTS.some((slot) => card.is(slot) && table.others(owner).some((seat) => !table.equipped(seat, slot).length)),
    },
    *effect({ table, owner, cards: [card] }) {
      if (!card) return;
      const filter = (seat: Seat) => table.canPlace(card, seat);
      const [target] = yield* table.askTargets(owner, { filter, forced: true, text: 'whom' });
      if (target) yield* table.place(card, target);
      yield* table.draw(owner);
    },
  },
});

const leftOver = ({ table, discarded }: Moment<'afterPhase'>): Handle[] =>
  discarded.filter((card) => table.discards.includes(card));

const guzheng = defineSkill({
  id: 'guzheng',
  text: {
    en: {
      name: 'Sound Government',
      rule: 'After another player’s discard phase, you may return one of the hand cards that they discarded in it. You may then take the rest.',
      back: 'which card do they get back?',
      rest: 'take the rest?',
    },
    'zh-CN': {
      name: '固政',
      rule: '其他角色的弃牌阶段结束时，你可以把其在此阶段弃置的一张手牌还给该角色，然后可以获得其余的牌。',
      back: '把哪一张还给该角色？',
      rest: '是否获得其余的牌？',
    },
  },
  on: {
    afterPhase: {
      anyone: true,
      when: (moment) => moment.seat !== moment.owner && moment.seat.alive && leftOver(moment).length > 0,
      *effect(moment) {
        const { table, owner, seat } = moment;
        yield* table.give(yield* table.askCards(owner, { among: leftOver(moment), forced: true, text: 'back' }), seat);
        const rest = leftOver(moment);
        if (rest.length && (yield* table.confirm(owner, { text: 'rest' }))) yield* table.give(rest, owner);
      },
    },
  },
});

export const zhangZhaoZhangHong = definePlayer({
  id: 'zhang-zhao-zhang-hong',
  text: { en: { name: 'Zhang Zhao and Zhang Hong' }, 'zh-CN': { name: '张昭张纮' } },
  kingdom: 'wu',
  gender: 'male',
  hp: 3,
  skills: [zhijian, guzheng],
});
