import { PluginError } from '@peachgarden/engine';
import type { Lesson, Registry } from '@peachgarden/engine';
import { thrownFinding } from './finding.js';
import type { Finding } from './finding.js';

/** The scenario kit's `proveLesson`. It is passed in, since it needs the built-in cards and roles. */
export type Prove = (registry: Registry, lesson: Lesson) => { readonly verdict: string; readonly positions: number };

/** What is wrong with a lesson or a puzzle, unless it can be won against every defence. */
export function lessonFinding(registry: Registry, lesson: Lesson, prove: Prove): Finding | undefined {
  const found = (key: string, params: Record<string, string | number>): Finding => ({
    kind: 'lesson',
    plugin: lesson.id,
    detail: { key: `check.lesson.${key}`, params },
  });
  try {
    const { verdict, positions } = prove(registry, lesson);
    return verdict === 'proved' ? undefined : found(verdict, { positions });
  } catch (error) {
    if (error instanceof PluginError) return thrownFinding(lesson.id, error);
    return found('broken', { reason: error instanceof Error ? error.message : String(error) });
  }
}
