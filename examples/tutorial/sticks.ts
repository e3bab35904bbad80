import { defineSimpleGame } from 'peachgarden';

export const sticks = defineSimpleGame({
  id: 'sticks',
  text: {
    en: { name: 'Sticks', rule: 'Take one, two or three from the heap. Whoever takes the last one wins.' },
    'zh-CN': { name: '取棍', rule: '轮流从一堆中取走一到三根，取走最后一根者获胜。' },
  },
  options: {
    heap: { type: 'integer', min: 1, max: 99, default: 13, text: { en: 'The size of the heap', 'zh-CN': '初始根数' } },
  },
  messages: {
    en: { 'sticks.left': '{left} left: {picture}' },
    'zh-CN': { 'sticks.left': '还剩 {left} 根：{picture}' },
  },
  seats: [{ text: { en: 'Red', 'zh-CN': '红方' } }, { text: { en: 'Black', 'zh-CN': '黑方' } }],
  start: (options) => ({ left: options.heap }),
  actions: ({ left }) => ['1', '2', '3'].slice(0, left),
  apply(state, action) {
    state.left -= Number(action);
  },
  winners: ({ left }, seat) => (left === 0 ? [seat] : undefined),
  show: ({ left }) => [{ key: 'sticks.left', params: { left, picture: '|'.repeat(left) } }],
});
