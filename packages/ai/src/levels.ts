import { defineOpponent } from '@peachgarden/engine';
import type { Localized, Opponent, PluginText, Strategy } from '@peachgarden/engine';
import { mctsStrategy } from './mcts.js';
import { minimaxStrategy } from './minimax.js';
import type { Depth } from './search/deepen.js';
import { Strategist } from './strategist/strategy.js';
import type { Style } from './strategist/strategy.js';

/** The ids of the opponents that stand for a difficulty, from the weakest. Each plays every game. */
export const LEVELS = ['easy', 'normal', 'hard'] as const;

/** One difficulty, for each kind of game. */
interface Level {
  /** Alpha-beta, for a game without secrets. */
  readonly lookAhead: Depth;
  /** The strategist, for a game that lists features. */
  readonly style: Style;
  /** Monte Carlo search, for any other game with secrets, or one that gives alpha-beta no evaluation to go by. */
  readonly iterations: { readonly open: number; readonly secret: number };
}

function defineLevel(id: (typeof LEVELS)[number], text: Localized<PluginText>, level: Level): Opponent {
  const { lookAhead, style, iterations } = level;
  return defineOpponent({
    id,
    text,
    create({ game }) {
      let strategy: Strategy | undefined;
      return {
        choose(decision) {
          if (!strategy) {
            const world = decision.imagine();
            if (world.features) strategy = new Strategist(game, style);
            else if (world.imagine) strategy = mctsStrategy(iterations.secret);
            else if (world.evaluate || lookAhead.blind) strategy = minimaxStrategy(lookAhead, 1);
            else strategy = mctsStrategy(iterations.open);
          }
          return strategy.choose(decision);
        },
      };
    },
  });
}

/** The three difficulties. */
export const levels: readonly Opponent[] = [
  defineLevel(
    'easy',
    {
      en: { name: 'Easy', rule: 'Takes a win and stops a threat that it can see, but makes no plans.' },
      'zh-CN': { name: '简单', rule: '眼前的胜机会抓，眼前的威胁会挡，但不作长远打算。' },
    },
    {
      lookAhead: { nodes: 5_000, depth: 2, blind: true },
      style: { worlds: 4, breadth: 4, lapses: 0.9 },
      iterations: { open: 50, secret: 30 },
    },
  ),
  defineLevel(
    'normal',
    {
      en: { name: 'Normal', rule: 'Thinks a little ahead, and can be outplayed.' },
      'zh-CN': { name: '普通', rule: '会多想一两步，但仍有破绽。' },
    },
    {
      lookAhead: { nodes: 20_000, depth: 3 },
      style: { worlds: 8, breadth: 8, lapses: 0.35 },
      iterations: { open: 500, secret: 150 },
    },
  ),
  defineLevel(
    'hard',
    {
      en: { name: 'Hard', rule: 'Plays as well as it can in a fraction of a second.' },
      'zh-CN': { name: '困难', rule: '在片刻之间全力以赴。' },
    },
    {
      lookAhead: { nodes: 300_000 },
      style: { worlds: 64, breadth: 12, reach: { plays: 4, openings: 8 } },
      iterations: { open: 30_000, secret: 1000 },
    },
  ),
];
