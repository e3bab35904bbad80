import { defineCard, oneOtherPlayer } from '@peachgarden/kingdoms';

export const duel = defineCard({
  id: 'duel',
  kind: 'trick',
  traits: ['attack'],
  text: {
    en: {
      name: 'Duel',
      rule: 'You and another player take turns to play a Kill, starting with them. The first who does not takes 1 damage from the other.',
      declined: 'you lose the duel and take the damage.',
    },
    'zh-CN': {
      name: '决斗',
      rule: '你与另一名角色轮流打出【杀】，由对方开始。先不打出的一方受到另一方造成的 1 点伤害。',
      declined: '你将输掉决斗并受到伤害。',
    },
  },
  copies: { standard: ['♠1', '♣1', '♦1'] },
  targets: oneOtherPlayer,
  *effect({ table, user, target }) {
    let [asked, rival] = [target, user];
    while (yield* table.askToPlay(asked, 'kill', { against: rival })) [asked, rival] = [rival, asked];
    yield* table.damage({ from: rival, to: asked });
  },
});
