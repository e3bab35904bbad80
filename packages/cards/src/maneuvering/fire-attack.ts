import { defineCard } from '@peachgarden/kingdoms';

export const fireAttack = defineCard({
  id: 'fire-attack',
  kind: 'trick',
  traits: ['attack'],
  text: {
    en: {
      name: 'Fire Attack',
      rule: 'A player shows a hand card. You may discard a hand card of the same suit to deal them 1 fire damage.',
      show: 'show one of your hand cards.',
      burn: 'discard a card of the suit that was shown, to deal 1 fire damage?',
      declined: 'no damage is dealt.',
    },
    'zh-CN': {
      name: '火攻',
      rule: '一名角色展示一张手牌。你可以弃置一张同花色的手牌，对其造成 1 点火焰伤害。',
      show: '请展示一张手牌。',
      burn: '是否弃置一张与所展示的牌同花色的手牌，造成 1 点火焰伤害？',
      declined: '不造成伤害。',
    },
  },
  copies: { maneuvering: ['♥2', '♥3', '♦12'] },
  targets: { orSelf: true, filter: (target) => target.handSize > 0 },
  *effect({ table, user, target }) {
    const [shown] = yield* table.askCards(target, { forced: true, text: 'show' });
    if (!shown) return;
    yield* table.show(shown);
    const { suit } = table.face(shown);
    if (yield* table.askToDiscard(user, { filter: (card) => card.suit === suit, text: 'burn' })) {
      yield* table.damage({ from: user, to: target, nature: 'fire' });
    }
  },
});
