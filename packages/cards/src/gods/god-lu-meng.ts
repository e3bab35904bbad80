import { definePlayer, defineSkill } from '@peachgarden/kingdoms';

const shelie = defineSkill({
  id: 'shelie',
  text: {
    en: {
      name: 'Wide Reading',
      rule: 'Instead of drawing in your draw phase, you may turn up five cards, take one of each suit and discard the rest.',
      take: 'take one card of each suit.',
    },
    'zh-CN': {
      name: '涉猎',
      rule: '摸牌阶段，你可以不摸牌，改为亮出五张牌，每种花色各拿一张，其余置入弃牌堆。',
      take: '每种花色请各拿一张。',
    },
  },
  on: {
    drawPhase: {
      *effect({ table, owner, draw }) {
        draw.replaced = true;
        const shown = yield* table.reveal(5);
        const taken = yield* table.askCards(owner, {
          among: shown,
          count: new Set(shown.map((card) => table.face(card).suit)).size,
          filter: (card, _, chosen) => chosen.every(({ suit }) => suit !== card.suit),
          forced: true,
          text: 'take',
        });
        yield* table.give(taken, owner);
        yield* table.discard(table.onTable(shown));
      },
    },
  },
});

const gongxin = defineSkill({
  id: 'gongxin',
  text: {
    en: {
      name: 'Strike the Heart',
      rule: 'Once in your play phase, you may look at another player’s hand. You may show a heart from it, and discard that or put it on top of the draw pile.',
      ask: 'show one of their hearts?',
      declined: 'their hand stays as it is.',
      fate: 'what becomes of it?',
      discard: 'Discard it',
      top: 'Put it on the draw pile',
    },
    'zh-CN': {
      name: '攻心',
      rule: '出牌阶段一次，你可以查看另一名角色的手牌，并可以亮出其中一张红桃，将其弃置或放到牌堆顶。',
      ask: '是否亮出其中一张红桃？',
      declined: '其手牌保持不变。',
      fate: '如何处置这张牌？',
      discard: '弃置',
      top: '放到牌堆顶',
    },
  },
  action: {
    once: true,
    targets: { filter: (target) => target.handSize > 0 },
    *effect({ table, owner, targets: [target] }) {
      if (!target) return;
      yield* table.show(target.hand, owner);
      const [heart] = yield* table.askCards(owner, { among: target.hand, filter: (card) => card.suit === 'heart' });
      if (!heart) return;
      yield* table.show(heart);
      const fate = yield* table.askOption(owner, ['discard', 'top'], { text: 'fate' });
      yield* fate === 'top' ? table.putBack(heart, { openly: true }) : table.discard(heart);
    },
  },
});

export const godLuMeng = definePlayer({
  id: 'god-lu-meng',
  text: { en: { name: 'God Lü Meng' }, 'zh-CN': { name: '神吕蒙' } },
  kingdom: 'god',
  kingdoms: ['wei', 'shu', 'wu', 'qun'],
  gender: 'male',
  hp: 3,
  skills: [shelie, gongxin],
});
