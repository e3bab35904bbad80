import { definePlayer } from '@peachgarden/kingdoms';

export const soldier = definePlayer({
  id: 'soldier',
  text: {
    en: { name: 'Soldier', rule: 'A plain soldier, with no skills.' },
    'zh-CN': { name: '士兵', rule: '一名普通士兵，没有技能。' },
  },
  hp: 4,
  kingdom: 'qun',
  gender: 'male',
  reserved: true,
});
