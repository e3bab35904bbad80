import type { Registry } from '@peachgarden/engine';
import type { Content } from './library.js';

/** The text and the looks of everything in a registry. */
export function contentOf({ catalog, cards, players }: Registry): Content {
  return {
    catalog,
    cards: Object.fromEntries(cards.map(({ id, kind, traits = [], picture }) => [id, { kind, traits, picture }])),
    players: Object.fromEntries(
      players.map(({ id, hp, skills = [], kingdom, picture }) => [
        id,
        { hp, kingdom, picture, skills: skills.map((skill) => skill.id) },
      ]),
    ),
  };
}
