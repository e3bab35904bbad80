import { defineCard } from '@peachgarden/kingdoms';

export const arrowBarrage = defineCard({
  id: 'arrow-barrage',
  kind: 'trick',
  traits: ['area-attack', 'attack'],
  text: {
    en: {
      name: 'Arrow Barrage',
      rule: 'Every other player plays a Flash or takes 1 damage from you.',
      declined: 'you take the damage.',
    },
    'zh-CN': {
      name: '万箭齐发',
      rule: '其他角色各须打出一张【闪】，否则受到你造成的 1 点伤害。',
      declined: '你将受到伤害。',
    },
  },
  copies: { standard: ['♥1'] },
  targets: 'all-others',
  *effect({ table, user, target }) {
    if (!(yield* table.askToPlay(target, 'flash', { against: user }))) yield* table.damage({ from: user, to: target });
  },
});
