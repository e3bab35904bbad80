import { definePlayer, defineSkill } from '@peachgarden/kingdoms';

const tiandu = defineSkill({
  id: 'tiandu',
  text: {
    en: { name: 'Heaven’s Envy', rule: 'When a judgement of yours is final, you may take its card.' },
    'zh-CN': { name: '天妒', rule: '你的判定有了结果后，可以把判定牌收入手牌。' },
  },
  on: {
    judged: {
      when: ({ table, judgement }) => table.onTable([judgement.card]).length > 0,
      effect: ({ table, owner, judgement }) => table.give(judgement.card, owner),
    },
  },
});

const yiji = defineSkill({
  id: 'yiji',
  text: {
    en: {
      name: 'Last Counsel',
      rule: 'For each point of damage that you take, you may look at the top two cards of the draw pile and give each to any player, yourself included.',
      share: 'give any of these cards to another player?',
      declined: 'you keep them.',
    },
    'zh-CN': {
      name: '遗计',
      rule: '你每受到 1 点伤害，可以看牌堆顶的两张牌，把它们分给任意角色（包括自己）。',
      share: '是否把其中的牌分给另一名角色？',
      declined: '这些牌归你。',
    },
  },
  on: {
    afterDamage: {
      times: ({ damage }) => damage.amount,
      *effect({ table, owner }) {
        let left = yield* table.peek(owner, 2);
        while (left.length > 0) {
          const { cards, targets } = yield* table.askChoice(owner, {
            cards: { among: left, max: 2 },
            targets: { count: 1 },
            text: 'share',
          });
          if (!targets[0]) break;
          left = left.filter((card) => !cards.includes(card));
          yield* table.give(cards, targets[0]);
        }
        yield* table.give(left, owner);
      },
    },
  },
});

export const guoJia = definePlayer({
  id: 'guo-jia',
  text: { en: { name: 'Guo Jia' }, 'zh-CN': { name: '郭嘉' } },
  kingdom: 'wei',
  gender: 'male',
  hp: 3,
  skills: [tiandu, yiji],
});
