import { defineCard } from '@peachgarden/kingdoms';

export const zhuahuangFeidian = defineCard({
  id: 'zhuahuang-feidian',
  kind: 'equipment',
  slot: 'plus-horse',
  traits: ['horse', 'defence'],
  text: {
    en: { name: 'Zhuahuang Feidian', rule: 'Other players’ distance to you is 1 more.' },
    'zh-CN': { name: '爪黄飞电', rule: '其他角色到你的距离 +1。' },
  },
  copies: { standard: ['♥13'] },
  modify: { distanceFrom: (distance) => distance + 1 },
});
