// Every picture is flat colour inside an ink line, as in a woodblock print. x = 0 is its middle.
import type { Colour } from '@peachgarden/packs/looks';

export const COLOURS: Readonly<Record<Colour, string>> = {
  black: '#262024',
  grey: '#8f8d92',
  silver: '#cfd8df',
  white: '#fffaf0',
  fair: '#fbe2cc',
  tan: '#dfa673',
  brown: '#82502d',
  crimson: '#8f1d26',
  red: '#d03327',
  pink: '#f4a0ab',
  orange: '#ec7f2b',
  yellow: '#f6d045',
  gold: '#dfa935',
  green: '#2b8c54',
  jade: '#7cc6a2',
  teal: '#1b8590',
  sky: '#93c9ec',
  blue: '#2d66bd',
  navy: '#223566',
  purple: '#7543a0',
};
export const INK = '#1c1517';
export const PAPER = '#fbf1d9';

/** A part draws itself in up to two colours, and has its own for those that a look leaves out. */
export type Part = (first?: string, second?: string) => string;

/** Paths have absolute pairs of numbers only (M, L, Q, C), so that every other number is an x. */
export function mirrored(path: string): string {
  let index = 0;
  return path + path.replace(/-?[\d.]+/g, (number) => ` ${index++ % 2 ? number : -Number(number)}`);
}

export const shape = (path: string, fill: string): string => `<path d="${path}" fill="${fill}"/>`;
export const patch = (path: string, fill: string): string => `<path d="${path}" fill="${fill}" stroke="none"/>`;
export const line = (path: string, colour = INK, width = 1): string =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;
/** A thick line with an ink edge. */
export const rod = (path: string, colour: string, width: number): string =>
  line(path, INK, width + 1.7) + line(path, colour, width);
export const ball = (x: number, y: number, radius: number, fill: string): string =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}"/>`;
export const dot = (x: number, y: number, radius: number, fill: string): string =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}" stroke="none"/>`;

/** As `shape`, `patch` and `line`, from the right half alone. */
export const shapes = (path: string, fill: string): string => shape(mirrored(path), fill);
export const patches = (path: string, fill: string): string => patch(mirrored(path), fill);
export const lines = (path: string, colour?: string, width?: number): string => line(mirrored(path), colour, width);

const moved = (transform: string, parts: string[]): string => `<g transform="${transform}">${parts.join('')}</g>`;
export const flipped = (...parts: string[]): string => moved('scale(-1 1)', parts);
export const both = (...parts: string[]): string => parts.join('') + flipped(...parts);
export const turned = (degrees: number, ...parts: string[]): string => moved(`rotate(${degrees})`, parts);
export const at = (x: number, y: number, scale: number, ...parts: string[]): string =>
  moved(`translate(${x} ${y}) scale(${scale})`, parts);
export const fanned = (angles: readonly number[], ...parts: string[]): string =>
  angles.map((angle) => turned(angle, ...parts)).join('');
export const around = (count: number, ...parts: string[]): string =>
  fanned(
    Array.from({ length: count }, (_, index) => (index * 360) / count),
    ...parts,
  );

/** A colour that is `share` of the way to another. */
export function mix(from: string, to: string, share: number): string {
  const channel = (colour: string, place: number): number => parseInt(colour.slice(place, place + 2), 16);
  const mixed = [1, 3, 5].map((place) => Math.round(channel(from, place) * (1 - share) + channel(to, place) * share));
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

/** A colour for fine lines that shows on this one. */
export function grain(colour: string): string {
  return parseInt(colour.slice(3, 5), 16) < 110 ? mix(colour, PAPER, 0.35) : mix(colour, INK, 0.3);
}

export const flower = (x: number, y: number, scale: number, colour: string): string =>
  at(x, y, scale, around(5, ball(0, -4, 3.2, colour)), dot(0, 0, 3, colour), ball(0, 0, 1.8, COLOURS.yellow));
