// Looks for plugins that have none. The id settles whatever the rules leave open, so a plugin always looks the same.
import type { CardInfo, PlayerInfo } from '@peachgarden/live/library';
import type { Colour, Look, PartOf } from '@peachgarden/packs/looks';
import { EMBLEMS } from './emblems.js';
import { SCENES } from './scenes.js';

type Emblem = PartOf<'emblem'>;

const BRIGHT: readonly Colour[] = ['red', 'orange', 'gold', 'green', 'teal', 'blue', 'purple', 'crimson'];
const KINGDOMS = new Map<string | undefined, readonly Colour[]>([
  ['wei', ['blue', 'navy', 'purple']],
  ['shu', ['red', 'crimson', 'orange']],
  ['wu', ['green', 'teal', 'jade']],
  ['qun', ['brown', 'black', 'grey']],
]);
/** The first that a card has as its slot, a trait or its kind decides. */
const BY_TRAIT: readonly (readonly [string, readonly Emblem[]])[] = [
  ['weapon', ['sword', 'spear', 'glaive', 'halberd', 'axe', 'bow', 'cleaver']],
  ['armour', ['shield', 'cuirass', 'lion']],
  ['plus-horse', ['horse-head']],
  ['minus-horse', ['horse']],
  ['kill', ['sabre', 'cleaver']],
  ['area-attack', ['arrows', 'drum', 'elephant']],
  ['healing', ['gourd', 'lotus', 'jar']],
  ['attack', ['spears', 'swords', 'banner', 'bow']],
  ['defence', ['shield', 'swallow', 'bell']],
  ['trick', ['scroll', 'fan', 'banner', 'drum', 'coin', 'bell']],
];

/** Picks from lists, always in the same way for the same id. */
function picker(id: string): <T>(list: readonly T[]) => T {
  let state = [...id].reduce((sum, char) => Math.imul(sum ^ char.charCodeAt(0), 0x01000193), 0x811c9dc5);
  return (list) => {
    state = Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) + 1;
    return list[(state >>> 8) % list.length] as never;
  };
}

/** A part that the id names, as `iron-shield` and `fire-arrow` do. */
function named<Name extends string>(id: string, parts: Readonly<Record<Name, unknown>>): Name | undefined {
  const words = id.split('-').flatMap((word) => [word, `${word}s`]);
  return words.find((word): word is Name => Object.hasOwn(parts, word));
}

export function fitCard(id: string, { kind, slot, traits = [] }: Partial<CardInfo>): Look {
  const pick = picker(id);
  const [, emblems = ['coin', 'bell', 'banner'] as const] =
    BY_TRAIT.find(([trait]) => [slot, kind, ...traits].includes(trait)) ?? [];
  const scene = named(id, SCENES) ?? pick(['clouds', 'wind', 'waves', 'hills', 'stars', 'moon'] as const);
  return [scene, `${named(id, EMBLEMS) ?? pick(emblems)} ${pick(BRIGHT)}`];
}

/** As on the stage: the sturdy wear armour and a painted face, and the frail a robe and a cap. */
export function fitPlayer(id: string, { hp = 4, kingdom, gender }: Partial<PlayerInfo>): Look {
  const pick = picker(id);
  const cloth = pick(KINGDOMS.get(kingdom) ?? BRIGHT);
  const bright = pick(BRIGHT);
  if (gender === 'female') {
    return hp > 3
      ? ['lady', `${pick(['pompoms', 'helmet', 'feathers'] as const)} ${bright}`, `armour ${cloth}`, 'plumes']
      : ['lady', `${pick(['tiara', 'buns', 'high-bun'] as const)} ${bright}`, `gown ${cloth} ${pick(BRIGHT)}`];
  }
  const hair = pick(['black', 'black', 'grey', 'white'] as const);
  if (hp <= 3) {
    return [
      pick(['sage', 'hero', 'sly-mask', hair === 'black' ? 'sage' : 'elder'] as const),
      `${pick(['scholar-cap', 'winged-cap', 'tall-cap', 'topknot', 'hood', 'headscarf'] as const)} ${bright}`,
      `${pick(['three-strands', 'goatee', 'moustache', 'long-beard'] as const)} ${hair}`,
      `robe ${cloth}`,
    ];
  }
  return [
    `${pick(['tile-mask', 'fierce-mask', 'butterfly-mask', 'old-mask', 'whole-mask'] as const)} ${bright}`,
    `${pick(['helmet', 'pompoms', 'horned-helmet', 'beast-helmet', 'headband'] as const)} ${pick([cloth, 'gold', 'silver'] as const)}`,
    `${pick(['bristles', 'short-beard', 'forked-beard', 'long-beard'] as const)} ${hair}`,
    `armour ${cloth}`,
    ...(hp > 4 ? ([`flags ${bright}`] as const) : []),
  ];
}
