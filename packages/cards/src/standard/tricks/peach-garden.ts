import { defineCard } from '@peachgarden/kingdoms';

export const peachGarden = defineCard({
  id: 'peach-garden',
  kind: 'trick',
  traits: ['healing'],
  text: {
    en: { name: 'Peach Garden', rule: 'Every wounded player recovers 1 HP.' },
    'zh-CN': { name: '桃园结义', rule: '每名已受伤的角色回复 1 点体力。' },
  },
  copies: { standard: ['♥1'] },
  targets: 'everyone',
  affects: ({ target }) => target.wounded,
  effect: ({ table, target }) => table.recover(target),
});
