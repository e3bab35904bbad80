import { defineCard } from '@peachgarden/kingdoms';

/** The basic attack. */
export const kill = defineCard({
  id: 'kill',
  kind: 'basic',
  traits: ['attack'],
  text: {
    en: {
      name: 'Kill',
      rule: 'Once a turn, strike a player within your range. They answer with a Flash or take 1 damage.',
      declined: 'you take the damage.',
    },
    'zh-CN': {
      name: '杀',
      rule: '每回合一次，攻击你范围内的一名角色。其须以【闪】应对，否则受到 1 点伤害。',
      declined: '你将受到伤害。',
    },
  },
  // prettier-ignore
  copies: {
    basic: ['♠7', '♠8', '♠8', '♠9', '♠9', '♠10', '♠10', '♥10', '♥10', '♥11',
      '♣2', '♣3', '♣4', '♣5', '♣6', '♣7', '♣8', '♣8', '♣9', '♣9', '♣10', '♣10', '♣11', '♣11',
      '♦6', '♦7', '♦8', '♦9', '♦10', '♦13'],
  },
  limit: 1,
  targets: { within: 'range' },
  cancelledBy: 'flash',
  effect: ({ table, user, target }) => table.damage({ from: user, to: target }),
});
