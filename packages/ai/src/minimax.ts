import { defineOpponent } from '@peachgarden/engine';
import type { Strategy } from '@peachgarden/engine';
import { MAX_DEPTH } from './search/outcomes.js';
import { bestOf, deepen, deepenImagined } from './search/deepen.js';
import type { Depth } from './search/deepen.js';

/** Plays one of the best picks that alpha-beta finds within a budget. */
export function minimaxStrategy(budget: Depth, worlds: number): Strategy {
  return {
    choose(decision) {
      const imagined = [decision.imagine()];
      const [position] = imagined;
      if (position && !position.imagine)
        return decision.random.pick(bestOf(deepen(position, budget, decision.timeLimit)));
      while (imagined.length < worlds) imagined.push(decision.imagine());
      return decision.random.pick(bestOf(deepenImagined(decision, imagined, budget)));
    },
  };
}

/** Alpha-beta with iterative deepening. It takes the quickest win and the slowest loss, and varies among equals. */
export const minimax = defineOpponent({
  id: 'minimax',
  text: {
    en: { name: 'Minimax', rule: 'Looks ahead as far as its budget allows, expecting the best reply to every move.' },
    'zh-CN': { name: '极小化极大', rule: '在预算之内尽量往后推算，并假定对方每一步都应对得最好。' },
  },
  settings: {
    nodes: {
      type: 'integer',
      min: 1,
      max: 1_000_000_000,
      default: 20_000,
      text: { en: 'Positions searched for one pick', 'zh-CN': '每次选择搜索的局面数' },
    },
    depth: {
      type: 'integer',
      min: 1,
      max: MAX_DEPTH,
      text: { en: 'The most picks that it looks ahead', 'zh-CN': '最多往后推算的步数' },
    },
    worlds: {
      type: 'integer',
      min: 1,
      max: 1000,
      default: 2,
      text: { en: 'Worlds imagined, in a game with secrets', 'zh-CN': '有隐藏信息时设想的局面数' },
    },
  },
  ignoresEvents: true,
  create: ({ settings }) => minimaxStrategy(settings, settings.worlds),
});
