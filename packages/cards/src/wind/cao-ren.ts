import { definePlayer, defineSkill } from '@peachgarden/kingdoms';

const jushou = defineSkill({
  id: 'jushou',
  text: {
    en: { name: 'Hold the Fort', rule: 'In your end phase, you may draw three cards and turn over.' },
    'zh-CN': { name: '据守', rule: '结束阶段，你可以摸三张牌，然后翻面。' },
  },
  on: {
    endPhase: {
      *effect({ table, owner }) {
        yield* table.draw(owner, 3);
        yield* table.turnOver(owner);
      },
    },
  },
});

export const caoRen = definePlayer({
  id: 'cao-ren',
  text: { en: { name: 'Cao Ren' }, 'zh-CN': { name: '曹仁' } },
  kingdom: 'wei',
  gender: 'male',
  hp: 4,
  skills: [jushou],
});
