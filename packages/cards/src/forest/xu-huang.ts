import { definePlayer, defineSkill } from '@peachgarden/kingdoms';

const duanliang = defineSkill({
  id: 'duanliang',
  text: {
    en: {
      name: 'Cut Supplies',
      rule: 'You may use a black basic or equipment card as a Supply Shortage. Your Supply Shortages reach distance 2.',
    },
    'zh-CN': {
      name: '断粮',
      rule: '你可以把一张黑色的基本牌或装备牌当【兵粮寸断】使用。你的【兵粮寸断】可以对距离为 2 的角色使用。',
    },
  },
  converts: {
    as: 'supply-shortage',
    cards: { from: 'any', filter: (card) => card.color === 'black' && card.kind !== 'trick' },
  },
  modify: { reach: (reach, { card }) => (card.is('supply-shortage') ? Math.max(reach, 2) : reach) },
});

export const xuHuang = definePlayer({
  id: 'xu-huang',
  text: { en: { name: 'Xu Huang' }, 'zh-CN': { name: '徐晃' } },
  kingdom: 'wei',
  gender: 'male',
  hp: 4,
  skills: [duanliang],
});
