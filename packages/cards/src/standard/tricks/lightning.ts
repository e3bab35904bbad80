import { defineCard } from '@peachgarden/kingdoms';

export const lightning = defineCard({
  id: 'lightning',
  kind: 'trick',
  text: {
    en: {
      name: 'Lightning',
      rule: 'Lay this before yourself. Whoever begins a turn with it makes a judgement: on a spade from 2 to 9 they take 3 thunder damage. Otherwise it passes to the next player.',
      judged: 'It strikes on a spade from 2 to 9.',
    },
    'zh-CN': {
      name: '闪电',
      rule: '放在自己面前。带着它开始回合的角色进行判定：若为黑桃 2 至 9，受到 3 点雷电伤害；否则它传给下一名角色。',
      judged: '黑桃 2 至 9 即被击中。',
    },
  },
  copies: { standard: ['♠1', '♥12'] },
  targets: 'self',
  delayed: {
    hits: ({ suit, rank }) => suit === 'spade' && rank >= 2 && rank <= 9,
    missed({ table, target, use }) {
      const next = table.after(target).find((seat) => table.canPlace(use, seat));
      return table.place(use, next ?? target);
    },
  },
  effect: ({ table, target }) => table.damage({ to: target, amount: 3, nature: 'thunder' }),
});
