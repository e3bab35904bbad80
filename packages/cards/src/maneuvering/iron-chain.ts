import { chained, defineCard } from '@peachgarden/kingdoms';

export const ironChain = defineCard({
  id: 'iron-chain',
  kind: 'trick',
  text: {
    en: {
      name: 'Iron Chain',
      rule: 'Chain or unchain one or two players. Fire and thunder damage spreads between the chained. Or recast this card to draw another.',
    },
    'zh-CN': {
      name: '铁索连环',
      rule: '令一至两名角色进入或解除连环。火焰和雷电伤害会在连环的角色之间传导。也可以重铸此牌，另摸一张。',
    },
  },
  copies: { maneuvering: ['♠11', '♠12', '♣10', '♣11', '♣12', '♣13'] },
  targets: { min: 1, max: 2, orSelf: true },
  recast: true,
  effect: ({ table, target }) => (target.has(chained) ? table.unmark(target, chained) : table.mark(target, chained)),
});
