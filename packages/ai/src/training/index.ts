export { parseWeights } from '../learned/weights.js';
export type { Evidence } from './evidence.js';
export { selfPlay } from './self-play.js';
export type { Lesson } from './self-play.js';
export { BATCH_GAMES, train, trainingGames } from './train.js';
export type { TrainingConfig, Tutor } from './train.js';
