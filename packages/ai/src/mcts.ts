import { defineOpponent } from '@peachgarden/engine';
import type { Action, Strategy } from '@peachgarden/engine';
import { growSharedTree } from './search/information-tree.js';
import { deadline } from './search/outcomes.js';
import { byPromise, growTree } from './search/tree.js';

/** The default budget in a game without secrets. */
export const ITERATIONS = 10_000;

/** The default budget in a game with secrets, where each iteration imagines a whole world. */
export const SECRET_ITERATIONS = 300;

/** Plays the most promising pick of a Monte Carlo search. */
export function mctsStrategy(iterations?: number): Strategy {
  return {
    choose(decision) {
      const position = decision.imagine();
      const picks = position.imagine
        ? growSharedTree(decision, iterations ?? SECRET_ITERATIONS)
        : growTree(position, iterations ?? ITERATIONS, decision.random, deadline(decision.timeLimit)).children?.sort(
            byPromise,
          );
      return picks?.[0]?.action as Action;
    },
  };
}

/** Monte Carlo tree search, over information sets where there are secrets. */
export const mcts = defineOpponent({
  id: 'mcts',
  text: {
    en: { name: 'Monte Carlo', rule: 'Plays many quick games from here, and follows the moves that win most.' },
    'zh-CN': { name: '蒙特卡洛', rule: '从当前局面快速模拟大量对局，选择胜率最高的走法。' },
  },
  settings: {
    iterations: {
      type: 'integer',
      min: 1,
      max: 5_000_000,
      text: {
        en: `Playouts for one pick: ${ITERATIONS} by default, or ${SECRET_ITERATIONS} in a game with secrets`,
        'zh-CN': `每次选择的模拟次数：默认 ${ITERATIONS} 次，有隐藏信息时 ${SECRET_ITERATIONS} 次`,
      },
    },
  },
  ignoresEvents: true,
  create: ({ settings }) => mctsStrategy(settings.iterations),
});
