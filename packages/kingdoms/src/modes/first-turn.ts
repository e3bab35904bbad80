import { defineMark } from '../define/mark.js';

/** Makes up for going first. Set it during the set-up: it ends with the first turn, whether or not cards were drawn. */
export const drawsOneFewer = defineMark({
  id: 'draws-one-fewer',
  lasts: 'turn',
  text: {
    en: { name: 'Slow Start', rule: 'Draws one card fewer in the first turn of the game.' },
    'zh-CN': { name: '先手', rule: '本局第一个回合的摸牌阶段少摸一张牌。' },
  },
  // A mark has its chance before any skill.
  on: { drawPhase: { silent: true, effect: ({ draw }) => void draw.count-- } },
});
