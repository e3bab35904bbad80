import { defineOpponent } from '@peachgarden/engine';
import type { Weights } from '@peachgarden/engine';
import { parseWeights } from '../learned/weights.js';
import type { Effort } from './deliberate.js';
import { Strategist } from './strategy.js';

/** The default budget. */
export const EFFORT: Effort = { worlds: 16, breadth: 8, reach: { plays: 2, openings: 4 } };

/** In this few worlds a plan is mostly luck, and would double the time. */
const HASTY = { worlds: 4, breadth: 4 };

// Every match of a series has the same settings, so a file is parsed once.
const parsed = new WeakMap<object, Weights>();

function weightsOf(settings: { readonly weights: string | undefined }, game: string): Weights | undefined {
  if (settings.weights === undefined) return undefined;
  let weights = parsed.get(settings);
  if (weights?.game !== game) parsed.set(settings, (weights = parseWeights(settings.weights, game)));
  return weights;
}

/** Short search over imagined worlds, with an evaluation learned by self-play and roles inferred from deeds. */
export const strategist = defineOpponent({
  id: 'strategist',
  text: {
    en: {
      name: 'Strategist',
      rule: 'Works out who is on its side, tries each play in worlds that it imagines, and has learned what cards are worth.',
    },
    'zh-CN': { name: '军师', rule: '从各人的举动推断敌我，在设想的局面中逐一试演，并通过自我对弈学会了每张牌的价值。' },
  },
  settings: {
    worlds: {
      type: 'integer',
      min: 1,
      max: 10_000,
      default: EFFORT.worlds,
      text: { en: 'Worlds imagined for one choice', 'zh-CN': '每次选择设想的局面数' },
    },
    weights: {
      type: 'file',
      text: { en: 'A file from "peachgarden train"', 'zh-CN': '由“peachgarden train”生成的权重文件' },
    },
  },
  check: ({ game, settings }) => void weightsOf(settings, game.id),
  create: ({ game, settings }) =>
    new Strategist(game, {
      ...(settings.worlds > HASTY.worlds ? EFFORT : HASTY),
      worlds: settings.worlds,
      weights: weightsOf(settings, game.id),
    }),
});
