import { defineCard } from '@peachgarden/kingdoms';

export const eightTrigrams = defineCard({
  id: 'eight-trigrams',
  kind: 'equipment',
  slot: 'armour',
  traits: ['defence'],
  text: {
    en: {
      name: 'Eight Trigrams',
      rule: 'Whenever you need a Flash, you may make a judgement. A red card counts as that Flash.',
      ask: 'A red judgement counts as a Flash.',
      judged: 'Red counts as a Flash.',
    },
    'zh-CN': {
      name: '八卦阵',
      rule: '每当你需要【闪】，可以进行判定：红色即算作这张【闪】。',
      ask: '判定为红色即视为出了【闪】。',
      judged: '红色视为【闪】。',
    },
  },
  copies: { standard: ['♠2', '♣2'] },
  on: {
    need: {
      when: ({ need }) => need.trait === 'flash',
      *effect({ table, owner, need }) {
        const { color } = yield* table.judge(owner);
        if (color === 'red') need.supplied = table.virtual('flash');
      },
    },
  },
});
