import type { PartOf } from '@peachgarden/packs/looks';
import { bolt, cloud } from './emblems.js';
import { COLOURS, around, at, dot, flipped, line, lines, patch, patches, rod, shape, shapes, turned } from './pen.js';
import type { Part } from './pen.js';

const { blue, jade, navy, purple, red, sky, white, yellow } = COLOURS;

/** What lies behind the thing on a card, or behind a general. */
export const SCENES: Readonly<Record<PartOf<'scene'>, Part>> = {
  sun: (colour = red) => around(20, patch('M-5-34L0-45L5-34Z', colour)) + dot(0, 0, 33, colour),
  moon: (colour = navy, light = yellow) =>
    dot(0, 0, 42, colour) +
    patch('M22-33C40-28 40-6 24-4C33-12 31-25 22-33Z', light) +
    dot(-30, -18, 1.6, light) +
    dot(-28, 24, 1.6, light) +
    dot(4, -36, 1.3, light),
  flames: (colour = red, core = yellow) => {
    const fire =
      'M0 42C-34 42-48 16-38-12Q-35-2-29 0C-34-18-24-28-20-40Q-17-26-10-24Q-10-40 6-52Q4-34 16-24Q22-28 23-38C36-24 30-12 31-2Q38-6 40-16C50 18 32 42 0 42Z';
    return shape(fire, colour) + at(0, 11, 0.68, flipped(patch(fire, core)));
  },
  bolts: (colour = purple, flash = yellow) =>
    dot(0, 0, 38, colour) + turned(15, around(6, at(0, -30, 0.68, bolt(flash)))),
  waves: (colour = blue, foam = white) =>
    [
      [-30, 34],
      [30, 34],
      [0, 32],
      [-45, 46],
      [-15, 45],
      [15, 45],
      [45, 46],
    ]
      .map(([x = 0, y = 0]) =>
        at(x, y, 1, shapes('M0-10Q14-10 18 8L0 8', colour), lines('M0-5Q10-5 13 7M0 1Q5 1 7 7', foam, 1.3)),
      )
      .join(''),
  clouds: (colour = sky) =>
    at(24, -32, 0.6, cloud(colour)) + at(-24, 36, 0.6, cloud(colour)) + at(30, 30, 0.42, cloud(colour)),
  wind: (colour = sky) =>
    around(
      3,
      patch('M-38-20C-20-52 30-48 42-10C26-36-12-42-38-20Z', colour),
      patch('M-22-22C-6-38 22-32 30-12C18-26-4-30-22-22Z', colour),
    ),
  snow: (colour = sky) => around(6, line('M0 0L0-43M-9-38L0-30L9-38M-8-24L0-17L8-24', colour, 3.4)),
  stars: (colour = navy, light = yellow) =>
    dot(0, 0, 43, colour) + around(7, at(8, -35, 1, patches('M0-6L1.6-1.6L6 0L1.6 1.6L0 6', light))),
  hills: (colour = jade) => patch('M-50 52L-50 16L-34-8L-20 12L2-24L24 10L36-4L50 18L50 52Z', colour),
  cycle: (colour = purple) =>
    around(2, rod('M-33-8C-28-36 12-44 28-20', colour, 6), shape('M36-28L37-6L17-14Z', colour)),
  slash: (colour = red) =>
    patch('M-44 22C-46-26 6-54 44-26C6-38-30-16-44 22Z', colour) +
    patch('M44-14C50 26 6 52-28 38C6 36 34 20 44-14Z', colour) +
    dot(0, 0, 25, colour),
};
