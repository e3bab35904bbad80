import { defineOpponent } from '@peachgarden/engine';
import type { Strategy } from '@peachgarden/engine';

const strategy: Strategy = { choose: (decision) => decision.random.pick(decision.actions) };

/** Picks uniformly among the legal picks, passing included. */
export const random = defineOpponent({
  id: 'random',
  text: {
    en: { name: 'Random', rule: 'Picks any legal move, passing included.' },
    'zh-CN': { name: '随机', rule: '在所有合法选择中任选其一，也可能放弃。' },
  },
  ignoresEvents: true,
  create: () => strategy,
});
