import { defineCard } from '@peachgarden/kingdoms';

export const greenDragonBlade = defineCard({
  id: 'green-dragon-blade',
  kind: 'equipment',
  slot: 'weapon',
  range: 3,
  text: {
    en: {
      name: 'Green Dragon Blade',
      rule: 'Range 3. When your Kill is dodged, you may use another Kill on the same target.',
      declined: 'the attack ends here.',
    },
    'zh-CN': {
      name: '青龙偃月刀',
      rule: '攻击范围 3。你的【杀】被躲开后，可以对同一目标再使用一张【杀】。',
      declined: '攻击到此为止。',
    },
  },
  copies: { standard: ['♠5'] },
  on: {
    cancelled: {
      silent: true,
      when: ({ aim }) => aim.card.is('kill'),
      effect: ({ table, owner, aim }) =>
        table.askToUse(owner, 'kill', { target: aim.target, anyDistance: true, only: true }),
    },
  },
});
