export { Attempt } from './attempt.js';
export type { LessonFrame } from './attempt.js';
export { lessonsPack } from './pack.js';
export { proveLesson } from './prove.js';
