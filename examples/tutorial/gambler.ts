import { defineOpponent } from 'peachgarden';
import type { Action, Decision } from 'peachgarden';

/** Makes a pick in a world that fits what this seat knows, then plays on at random: 1 for a win, -1 for a loss. */
function playOut(decision: Decision, action: Action): number {
  const { seat, random } = decision;
  const world = decision.imagine();
  world.apply(action);
  for (let picks = 0; picks < 40 && !world.result; picks++) world.apply(random.pick(world.actions()));
  if (!world.result) return world.evaluate?.(seat) ?? 0;
  const { winners } = world.result;
  return winners.includes(seat) ? 1 : winners.length ? -1 : 0;
}

export const gambler = defineOpponent({
  id: 'gambler',
  text: {
    en: { name: 'Gambler', rule: 'Tries each pick in a few random games, and takes the one that did best.' },
    'zh-CN': { name: '赌徒', rule: '把每个选择随机试玩几次，取结果最好的一个。' },
  },
  settings: {
    tries: {
      type: 'integer',
      min: 1,
      max: 1000,
      default: 10,
      text: { en: 'Games for each pick', 'zh-CN': '试玩次数' },
    },
  },
  create: ({ settings }) => ({
    choose(decision) {
      const scored = [...new Set(decision.actions)].map((action) => {
        let score = 0;
        for (let tried = 0; tried < settings.tries; tried++) score += playOut(decision, action);
        return { action, score };
      });
      return scored.reduce((best, next) => (next.score > best.score ? next : best)).action;
    },
  }),
});
