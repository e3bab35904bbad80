import { defineMark, definePlayer, defineSkill } from '@peachgarden/kingdoms';
import type { Seat } from '@peachgarden/kingdoms';

const pledged = defineMark({ id: 'haoshi-pledged', lasts: 'phase' });

const haoshi = defineSkill({
  id: 'haoshi',
  text: {
    en: {
      name: 'Largesse',
      rule: 'You may draw two more cards in your draw phase. If you then hold more than 5, give half of them, rounded down, to the other player who holds the fewest.',
      share: 'give half your hand to a player who holds the fewest cards.',
    },
    'zh-CN': {
      name: '好施',
      rule: '摸牌阶段，你可以多摸两张牌。若此后手牌多于五张，须把一半（向下取整）交给手牌最少的另一名角色。',
      share: '请把一半手牌交给手牌最少的一名角色。',
    },
  },
  keeps: [pledged],
  on: {
    drawPhase: {
      *effect({ table, owner, draw }) {
        draw.count += 2;
        yield* table.mark(owner, pledged);
      },
    },
    afterPhase: {
      silent: true,
      when: ({ owner }) => owner.has(pledged) && owner.handSize > 5,
      *effect({ table, owner }) {
        const fewest = Math.min(...table.others(owner).map((seat) => seat.handSize));
        const { cards, targets } = yield* table.askChoice(owner, {
          cards: { count: Math.floor(owner.handSize / 2) },
          targets: { filter: (seat) => seat.handSize === fewest },
          forced: true,
          text: 'share',
        });
        for (const target of targets) yield* table.give(cards, target);
      },
    },
  },
});

const gap = (one: Seat, other: Seat): number => Math.abs(one.handSize - other.handSize);

const dimeng = defineSkill({
  id: 'dimeng',
  text: {
    en: {
      name: 'Alliance',
      rule: 'Once in your play phase, you may have two other players exchange hands. First discard as many cards as their hands differ in size.',
      pay: 'discard as many cards as their hands differ in size.',
    },
    'zh-CN': {
      name: '缔盟',
      rule: '出牌阶段一次，你可以令另外两名角色交换手牌。你须先弃置与两人手牌数之差等量的牌。',
      pay: '请弃置与两人手牌数之差等量的牌。',
    },
  },
  action: {
    once: true,
    targets: {
      count: 2,
      filter: (target, { owner }, [first]) =>
        !first || (first.handSize + target.handSize > 0 && gap(first, target) <= owner.cardCount),
    },
    *effect({ table, owner, targets: [one, other] }) {
      if (!one || !other) return;
      const count = gap(one, other);
      if (count) yield* table.askToDiscard(owner, { count, from: 'any', forced: true, text: 'pay' });
      yield* table.swapHands(one, other);
    },
  },
});

export const luSu = definePlayer({
  id: 'lu-su',
  text: { en: { name: 'Lu Su' }, 'zh-CN': { name: '鲁肃' } },
  kingdom: 'wu',
  gender: 'male',
  hp: 3,
  skills: [haoshi, dimeng],
});
