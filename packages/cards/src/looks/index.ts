// The looks are kept apart from the rules, so that a page can start a game without them.
import { fireGenerals } from './fire.js';
import { forestGenerals } from './forest.js';
import { godsGenerals } from './gods.js';
import { maneuveringCards } from './maneuvering.js';
import { mountainGenerals } from './mountain.js';
import { standardCards, standardGenerals } from './standard.js';
import { windGenerals } from './wind.js';

export type { Colour, Look, PartOf } from '@peachgarden/kingdoms/look';

/** The look of each card and general of every set, by id. */
export const looks = {
  cards: { ...standardCards, ...maneuveringCards },
  players: {
    ...standardGenerals,
    ...windGenerals,
    ...fireGenerals,
    ...forestGenerals,
    ...mountainGenerals,
    ...godsGenerals,
  },
};
