// Pictures of cards and players, as SVG 100 wide and 140 high. A card's name covers what is below y 113.
import type { CardInfo, PlayerInfo } from '@peachgarden/live/library';
import { builtinLooks } from '@peachgarden/packs/looks';
import { cardInk, playerInk } from '../elements/cards/looks.js';
import { BACKS, HATS, ROBES } from './costumes.js';
import { EMBLEMS } from './emblems.js';
import { BEARDS, FACES, MARKS } from './faces.js';
import { fitCard, fitPlayer } from './fit.js';
import { COLOURS, INK, PAPER, around, at, dot, lines, mix, patch } from './pen.js';
import type { Part } from './pen.js';
import { SCENES } from './scenes.js';

type Look = readonly string[];

function own<T>(table: Readonly<Record<string, T>>, key: string): T | undefined {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}

/** Those of a look's parts that are in a table. A look can come from a server, so no word of it reaches the SVG. */
function layer(look: Look, parts: Readonly<Record<string, Part>>): string {
  const drawn = look.map((entry) => {
    const [name = '', ...colours] = entry.split(' ');
    return own(parts, name)?.(...colours.map((colour) => own(COLOURS, colour)));
  });
  return drawn.join('');
}

function bust(look: Look, tone: string): string {
  const body = (layer(look, ROBES) || ROBES.robe(tone)) + (layer(look, FACES) || FACES.hero());
  return layer(look, BACKS) + body + layer(look, BEARDS) + layer(look, HATS) + layer(look, MARKS);
}

function portrait(look: Look, tone: string): string {
  const and = look.indexOf('and');
  const people =
    and < 0
      ? bust(look, tone)
      : at(19, 8, 0.74, bust(look.slice(and), tone)) + at(-16, 37, 0.74, bust(look.slice(0, and), tone));
  const rays = at(0, 58, 1, around(12, patch('M0 0L-13-100L13-100Z', mix(tone, PAPER, 0.42))));
  const scene = layer(look, SCENES) || dot(0, 0, 36, mix(tone, PAPER, 0.75));
  const held = at(30, 88, 0.58, layer(look, EMBLEMS));
  return ground(mix(tone, PAPER, 0.3)) + rays + at(0, 54, 1.2, scene) + people + held;
}

function still(look: Look, tone: string): string {
  const tint = mix(tone, PAPER, 0.8);
  const scene = layer(look, SCENES) || around(16, dot(0, -36, 8, tint)) + dot(0, 0, 37, tint);
  const frame = lines('M0 4L38 4L38 8L46 8L46 136L0 136M42 4L46 4M42 4L42 12L46 12', mix(tone, PAPER, 0.4), 0.9);
  return ground(PAPER) + frame + at(1, 66, 1, scene, layer(look, EMBLEMS));
}

const ground = (colour: string): string => patch('M-50 0H50V140H-50Z', colour);

function picture(content: string): string {
  const pen = `stroke="${INK}" stroke-width=".9" stroke-linejoin="round" stroke-linecap="round"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="100" height="140" viewBox="-50 0 100 140" ${pen}>${content}</svg>`;
}

/** A card's picture: from its own look, or the built-in one of its id, or else one that fits its kind and traits. */
export function drawCard(id: string, card: Partial<CardInfo> = {}): string {
  const look = card.look ?? own(builtinLooks.cards, id) ?? fitCard(id, card);
  const tone = cardInk({ catalog: {}, cards: { [id]: { kind: '', traits: [], ...card } } }, id);
  return picture((layer(look, FACES) ? portrait : still)(look, tone));
}

/** A player's portrait: from its own look, or the built-in one of its id, or else one that fits who it is. */
export function drawPlayer(id: string, player: Partial<PlayerInfo> = {}): string {
  const look = player.look ?? own(builtinLooks.players, id) ?? fitPlayer(id, player);
  return picture(portrait(look, playerInk({ catalog: {} }, id, 0, player.kingdom ?? id)));
}
