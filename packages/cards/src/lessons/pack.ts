import { definePack } from '@peachgarden/engine';
import { basics } from './course/basics.js';
import { distance } from './course/distance.js';
import { roles } from './course/roles.js';
import { skills } from './course/skills.js';
import { tricks } from './course/tricks.js';
import { puzzles } from './puzzles.js';

/** The built-in lessons and puzzles. It has no plugins, so only what teaches or checks them loads it. */
export const lessonsPack = definePack({
  id: 'lessons',
  version: '1.0.0',
  lessons: [basics, distance, tricks, skills, roles, ...puzzles],
});
