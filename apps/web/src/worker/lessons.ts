import { Attempt, lessonsPack } from '@peachgarden/cards/lessons';
import type { Lesson, Registry } from '@peachgarden/engine';
import { contentOf } from '@peachgarden/live/library';
import type { Course, LessonOrder, LessonReply } from '../protocol.js';
import type { Packs } from './packs.js';

let attempt: Attempt | undefined;

/** The built-in lessons and then each pack's, by a key that no other pack's can have. */
function lessonsOf({ packs }: Registry): { key: string; pack: string; lesson: Lesson }[] {
  return [lessonsPack, ...packs].flatMap(({ id, lessons = [] }) =>
    lessons.map((lesson) => ({ key: `${id}:${lesson.id}`, pack: id, lesson })),
  );
}

/** The built-in lessons need only the full game. A worker with other people's packs always has everything. */
const registryOf = (packs: Packs): Promise<Registry> => packs.registry({ game: 'identity' });

export async function course(packs: Packs): Promise<Course> {
  const registry = await registryOf(packs);
  const lessons = lessonsOf(registry).map(({ lesson: { text, steps = [] }, ...place }) => ({
    ...place,
    text,
    steps: steps.length,
  }));
  return { lessons, content: contentOf(registry) };
}

/** Carries out an order in the lesson that is open, or opens one. */
export async function attend(packs: Packs, order: LessonOrder): Promise<LessonReply> {
  if (typeof order === 'object' && 'open' in order) {
    const plugins = await registryOf(packs);
    const found = lessonsOf(plugins).find(({ key }) => key === order.open);
    attempt = found && new Attempt(plugins, found.lesson);
  }
  if (!attempt) throw new Error('No lesson is open.');
  if (order === 'go-on') attempt.goOn();
  else if (order === 'retry') attempt.retry();
  else if (order === 'solve') return { ...attempt.frame, solution: attempt.solution().map(({ label }) => label) };
  else if ('back' in order) attempt.pick(order.action, order.back);
  return attempt.frame;
}
