import { defineCard } from '@peachgarden/kingdoms';

export const exNihilo = defineCard({
  id: 'ex-nihilo',
  kind: 'trick',
  text: {
    en: { name: 'Ex Nihilo', rule: 'Draw 2 cards.' },
    'zh-CN': { name: '无中生有', rule: '摸 2 张牌。' },
  },
  copies: { standard: ['♥7', '♥8', '♥9', '♥11'] },
  targets: 'self',
  effect: ({ table, target }) => table.draw(target, 2),
});
