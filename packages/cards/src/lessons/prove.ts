import type { Lesson, Registry } from '@peachgarden/engine';
import { Attempt } from './attempt.js';
import { TooLarge } from './search.js';

/** The positions that a proof may look at. */
const LIMIT = 200_000;

/** What a proof came to. Unless it is `proved`, nobody should be given the lesson. */
export interface Proof {
  readonly verdict: 'proved' | 'unsolvable' | 'too-large';
  readonly positions: number;
}

/** Plays a lesson's steps, and searches the rest for a win against every defence. A step that cannot be played throws. */
export function proveLesson(registry: Registry, lesson: Lesson, limit = LIMIT): Proof {
  const attempt = new Attempt(registry, lesson);
  let free = attempt.search(limit);
  for (; !free; free = attempt.search(limit)) {
    if (attempt.standing === 'move') attempt.followStep();
    else attempt.goOn();
  }
  const { search, position } = free;
  try {
    return { verdict: search.proof(position) === undefined ? 'unsolvable' : 'proved', positions: search.positions };
  } catch (error) {
    if (error instanceof TooLarge) return { verdict: 'too-large', positions: limit };
    throw error;
  }
}
