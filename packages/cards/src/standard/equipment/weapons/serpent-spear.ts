import { defineCard } from '@peachgarden/kingdoms';

export const serpentSpear = defineCard({
  id: 'serpent-spear',
  kind: 'equipment',
  slot: 'weapon',
  range: 3,
  text: {
    en: { name: 'Serpent Spear', rule: 'Range 3. You may use or play any two hand cards as a Kill.' },
    'zh-CN': { name: '丈八蛇矛', rule: '攻击范围 3。任意两张手牌可以合起来当一张【杀】使用或打出。' },
  },
  copies: { standard: ['♠12'] },
  converts: { as: 'kill', cards: { count: 2 } },
});
