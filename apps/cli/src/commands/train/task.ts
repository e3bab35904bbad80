import { selfPlay } from '@peachgarden/ai/training';
import type { Evidence, Lesson } from '@peachgarden/ai/training';
import { stepThrough } from '@peachgarden/arena';
import type { Task } from '@peachgarden/arena';

/** One round of self-play, as work for a thread. */
export const selfPlayTask: Task<Lesson, Evidence> = {
  id: 'self-play',
  prepare(registry, lesson) {
    const play = selfPlay(registry, lesson);
    return (batch) => stepThrough(play(batch));
  },
};
