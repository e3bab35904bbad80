import { train as trainWithTutor } from '@peachgarden/ai/training';
import type { TrainingConfig } from '@peachgarden/ai/training';
import type { Registry, Weights } from '@peachgarden/engine';

export { LEVELS, opponentsPack, solve } from '@peachgarden/ai';
export { advise, review } from '@peachgarden/ai/coach';

/** Learns a game's weights by self-play, on the calling thread. The same configuration gives the same weights. */
export const train: (registry: Registry, config: TrainingConfig) => Promise<Weights> = trainWithTutor;
