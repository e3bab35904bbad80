import { defineCard } from '@peachgarden/kingdoms';

export const thunderKill = defineCard({
  id: 'thunder-kill',
  kind: 'basic',
  traits: ['kill', 'elemental', 'attack'],
  text: {
    en: {
      name: 'Thunder Kill',
      rule: 'A Kill that deals thunder damage. It counts as a Kill in every way.',
      declined: 'you take the thunder damage.',
    },
    'zh-CN': { name: '雷杀', rule: '造成雷电伤害的【杀】，在各方面都算作【杀】。', declined: '你将受到雷电伤害。' },
  },
  copies: { maneuvering: ['♠4', '♠5', '♠6', '♠7', '♠8', '♣5', '♣6', '♣7', '♣8'] },
  targets: { within: 'range' },
  cancelledBy: 'flash',
  effect: ({ table, user, target }) => table.damage({ from: user, to: target, nature: 'thunder' }),
});
