import { InputError } from '@peachgarden/engine';
import type { Action, Catalog, Position } from '@peachgarden/engine';
import { AlphaBeta, WIN, decisive } from './search/alpha-beta.js';
import { MAX_DEPTH } from './search/outcomes.js';
import type { Scored } from './search/deepen.js';

const messages: Catalog = {
  en: {
    'error.solve.secrets': 'A game with chance or hidden cards has no exact value, so it cannot be solved.',
    'error.solve.over': 'The game is over, so there is nothing to solve.',
  },
  'zh-CN': {
    'error.solve.secrets': '含有随机因素或隐藏信息的游戏没有确定的胜负，无法求解。',
    'error.solve.over': '对局已结束，无需求解。',
  },
};

/** The exact value of a position for the side to move. */
export interface Solution {
  /** With best play on both sides; undefined if the budget ran out first. */
  readonly value: 'win' | 'draw' | 'loss' | undefined;
  /** The moves that keep the value, with the quickest win or the slowest loss first. */
  readonly best: readonly Action[];
  /** How many moves a win or a loss takes, those of both sides counted. */
  readonly plies?: number;
  /** Moves whose value the budget left open. Beside a win, they may be slower wins. */
  readonly unsolved: readonly Action[];
  /** Positions searched. */
  readonly nodes: number;
}

/** Searches a position to the end, calling `onProgress` at each one on the way. Throws `InputError` for a game that has secrets or is over. */
export function solve(
  position: Position,
  { nodes = 3_000_000, onProgress }: { readonly nodes?: number; readonly onProgress?: () => void } = {},
): Solution {
  if (position.imagine) throw new InputError('error.solve.secrets', {}, messages);
  if (position.result) throw new InputError('error.solve.over', {}, messages);
  const search = new AlphaBeta(position.toMove, { nodes, blind: true, onProgress });
  const solved: Scored[] = [];
  let unsolved = [...new Set(position.actions())];
  for (let depth = 1; unsolved.length && depth <= MAX_DEPTH && !search.spent; depth++) {
    unsolved = unsolved.filter((action) => {
      const cutOff = search.cutOff;
      const score = search.score(position, action, depth);
      const proven = !search.spent && (search.cutOff === cutOff || Math.abs(score) >= WIN - depth);
      if (proven) solved.push({ action, score });
      return !proven;
    });
  }
  const top = solved.sort((a, b) => b.score - a.score)[0]?.score ?? 0;
  const searched = { unsolved, nodes: Math.min(search.nodes, nodes) };
  if (unsolved.length && top <= 0) return { value: undefined, best: [], ...searched };
  const best = solved.filter(({ score }) => Math.sign(score) === Math.sign(top)).map(({ action }) => action);
  if (!decisive(top)) return { value: 'draw', best, ...searched };
  return { value: top > 0 ? 'win' : 'loss', best, plies: WIN - Math.abs(top), ...searched };
}
