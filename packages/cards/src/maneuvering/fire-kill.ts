import { defineCard } from '@peachgarden/kingdoms';

export const fireKill = defineCard({
  id: 'fire-kill',
  kind: 'basic',
  traits: ['kill', 'elemental', 'attack'],
  text: {
    en: {
      name: 'Fire Kill',
      rule: 'A Kill that deals fire damage. It counts as a Kill in every way.',
      declined: 'you take the fire damage.',
    },
    'zh-CN': { name: '火杀', rule: '造成火焰伤害的【杀】，在各方面都算作【杀】。', declined: '你将受到火焰伤害。' },
  },
  copies: { maneuvering: ['♥4', '♥7', '♥10', '♦4', '♦5'] },
  targets: { within: 'range' },
  cancelledBy: 'flash',
  effect: ({ table, user, target }) => table.damage({ from: user, to: target, nature: 'fire' }),
});
