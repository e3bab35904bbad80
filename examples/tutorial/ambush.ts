import { defineCard, oneOtherPlayer } from 'peachgarden/cards';

export const ambush = defineCard({
  id: 'ambush',
  kind: 'trick',
  text: {
    en: { name: 'Ambush', rule: 'Another player plays a Flash or takes 1 damage.' },
    'zh-CN': { name: '伏击', rule: '一名其他角色须打出【闪】，否则受到 1 点伤害。' },
  },
  copies: ['♠7', '♣7'],
  targets: oneOtherPlayer,
  // Whatever changes the table or asks somebody needs yield*.
  *effect({ table, user, target }) {
    const dodged = yield* table.askToPlay(target, 'flash');
    if (!dodged) yield* table.damage({ from: user, to: target });
  },
});
