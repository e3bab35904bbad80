import type { Registry } from '@peachgarden/engine';
import type { Content } from './library.js';

/** The text and the looks of everything in a registry. */
export function contentOf({ catalog, cards, players }: Registry): Content {
  return {
    catalog,
    cards: Object.fromEntries(
      cards.map(({ id, kind, traits = [], slot, copies = [], look, picture }) => [
        id,
        { kind, traits, slot, look, picture, sets: Array.isArray(copies) ? [] : Object.keys(copies) },
      ]),
    ),
    players: Object.fromEntries(
      players.map(({ id, hp, skills = [], kingdom, gender, set, look, picture }) => [
        id,
        { hp, kingdom, gender, set, look, picture, skills: skills.map((skill) => skill.id) },
      ]),
    ),
  };
}
