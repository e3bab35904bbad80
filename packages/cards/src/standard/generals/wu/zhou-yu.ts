import { definePlayer, defineSkill } from '@peachgarden/kingdoms';

const yingzi = defineSkill({
  id: 'yingzi',
  text: {
    en: { name: 'Gallantry', rule: 'You may draw one more card in your draw phase.' },
    'zh-CN': { name: '英姿', rule: '摸牌阶段，你可以比平常多摸一张牌。' },
  },
  on: {
    drawPhase: {
      effect({ draw }) {
        draw.count += 1;
      },
    },
  },
});

const fanjian = defineSkill({
  id: 'fanjian',
  text: {
    en: {
      name: 'Sow Discord',
      rule: 'Once in your play phase, you may have another player name a suit, then take a random card from your hand and show it. If the suit is wrong, you deal them 1 damage.',
      ask: 'name a suit. You get a random card of theirs, and take 1 damage unless it is of that suit.',
    },
    'zh-CN': {
      name: '反间',
      rule: '出牌阶段一次，你可以让另一名角色猜一种花色，再随机拿走你一张手牌并亮出。若猜错，你对其造成 1 点伤害。',
      ask: '请猜一种花色。你将随机得到对方一张手牌；若猜错，受到 1 点伤害。',
    },
  },
  action: {
    once: true,
    usable: ({ owner }) => owner.handSize > 0,
    targets: { count: 1 },
    *effect({ table, owner, targets: [target] }) {
      if (!target) return;
      const named = yield* table.askOption(target, ['spade', 'heart', 'club', 'diamond']);
      const card = yield* table.randomCard(owner);
      if (!card) return;
      yield* table.give(card, target, { openly: true });
      if (table.face(card).suit !== named) yield* table.damage({ from: owner, to: target });
    },
  },
});

export const zhouYu = definePlayer({
  id: 'zhou-yu',
  text: { en: { name: 'Zhou Yu' }, 'zh-CN': { name: '周瑜' } },
  kingdom: 'wu',
  gender: 'male',
  hp: 3,
  skills: [yingzi, fanjian],
});
