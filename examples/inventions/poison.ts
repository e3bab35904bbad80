// A lasting mark, which carries abilities of its own.
import { defineCard, defineMark } from 'peachgarden/cards';
import type { MarkDefinition } from 'peachgarden/cards';

const poisoned: MarkDefinition = defineMark({
  id: 'poisoned',
  lasts: 'game',
  text: {
    en: { name: 'Poisoned', rule: 'In your end phase, discard a card or lose 1 HP. Recovering HP cures it.' },
    'zh-CN': { name: '中毒', rule: '结束阶段，你弃置一张手牌，否则失去 1 点体力。回复体力即可解毒。' },
  },
  on: {
    endPhase: {
      compulsory: true,
      *effect({ table, owner }) {
        if (!(yield* table.askToDiscard(owner))) yield* table.loseHp(owner);
      },
    },
    recovering: { compulsory: true, effect: ({ table, owner }) => table.unmark(owner, poisoned) },
  },
});

export const poison = defineCard({
  id: 'poison',
  kind: 'trick',
  text: {
    en: { name: 'Poison', rule: 'Poison a player at distance 1: each turn they discard a card or lose 1 HP.' },
    'zh-CN': { name: '投毒', rule: '令距离为 1 的一名角色中毒：其每回合须弃置一张手牌，否则失去 1 点体力。' },
  },
  picture: './poison.svg',
  copies: ['♠4', '♣4'],
  targets: { within: 1, filter: (target) => !target.has(poisoned) },
  effect: ({ table, target }) => table.mark(target, poisoned),
});
