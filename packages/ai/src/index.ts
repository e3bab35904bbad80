import { definePack } from '@peachgarden/engine';
import { coachMessages } from './coach/messages.js';
import { eager } from './eager.js';
import { levels } from './levels.js';
import { mcts } from './mcts.js';
import { minimax } from './minimax.js';
import { random } from './random.js';
import { strategist } from './strategist/opponent.js';

export { LEVELS } from './levels.js';
export { solve } from './solve.js';
export type { Solution } from './solve.js';

/** The built-in opponents. */
export const opponentsPack = definePack({
  id: 'opponents',
  version: '1.0.0',
  opponents: [eager, mcts, minimax, random, strategist, ...levels],
  messages: coachMessages,
});
