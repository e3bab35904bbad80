import { train as trainWithTutor } from '@peachgarden/ai/training';
import type { TrainingConfig } from '@peachgarden/ai/training';
import type { Registry, Weights } from '@peachgarden/engine';

export * from '@peachgarden/ai';
export * from '@peachgarden/ai/coach';
export type { TrainingConfig };

/** Learns a game's weights by self-play, on the calling thread. The same configuration gives the same weights. */
export const train: (registry: Registry, config: TrainingConfig) => Promise<Weights> = trainWithTutor;
