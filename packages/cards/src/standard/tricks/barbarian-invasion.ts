import { defineCard } from '@peachgarden/kingdoms';

export const barbarianInvasion = defineCard({
  id: 'barbarian-invasion',
  kind: 'trick',
  traits: ['area-attack', 'attack'],
  text: {
    en: {
      name: 'Barbarian Invasion',
      rule: 'Every other player plays a Kill or takes 1 damage from you.',
      declined: 'you take the damage.',
    },
    'zh-CN': {
      name: '南蛮入侵',
      rule: '其他角色各须打出一张【杀】，否则受到你造成的 1 点伤害。',
      declined: '你将受到伤害。',
    },
  },
  copies: { standard: ['♠7', '♠13', '♣7'] },
  targets: 'all-others',
  *effect({ table, user, target }) {
    if (!(yield* table.askToPlay(target, 'kill', { against: user }))) yield* table.damage({ from: user, to: target });
  },
});
