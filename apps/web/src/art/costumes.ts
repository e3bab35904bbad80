// What is worn. A hat ends at the brow, y 42, and a robe begins at the shoulders, y 92.
import type { PartOf } from '@peachgarden/packs/looks';
import { COLOURS, around, at, ball, both, dot, fanned, flower, grain, line, lines, mirrored } from './pen.js';
import { patch, patches, rod, shape, shapes } from './pen.js';
import type { Part } from './pen.js';

const { black, blue, brown, gold, green, navy, orange, pink, red, silver, tan, teal, white, yellow } = COLOURS;

const hair = (colour = black): string => shapes('M0 21C20 21 30 34 27 60L23 58Q22 40 0 38', colour);
const band = (colour: string): string => shapes('M0 33Q16 33 28 40L28 47Q16 40 0 40', colour);
const jewel = (y: number, colour = red): string => ball(0, y, 4.6, gold) + ball(0, y, 2.6, colour);
const pompom = (x: number, y: number, radius: number, colour: string): string =>
  ball(x, y, radius, colour) + dot(x - radius / 3, y - radius / 3, radius / 4, white);
const tassel = (x: number, y: number, colour: string): string =>
  at(x, y, 1, line('M0 0L0 12'), shapes('M0 12Q3 14 4 32L0 32', colour), ball(0, 11, 2.4, gold));

export const HATS: Readonly<Record<PartOf<'hat'>, Part>> = {
  helmet: (colour = silver, plume = red) =>
    shapes('M25 40L33 42Q34 66 42 80Q30 84 25 72Z', colour) +
    lines('M27 54L33 53M27 63L35 61M29 72L38 69') +
    shapes('M0 1L3 8L1 18L0 18', gold) +
    shapes('M0 8Q13 6 16 21L9 17L0 20', plume) +
    shapes('M0 15C19 15 29 27 29 44L0 38', colour) +
    lines('M4 16Q13 24 14 35', grain(colour)) +
    shapes('M0 30Q8 37 18 35Q27 35 34 28Q35 42 27 48Q14 39 0 44', gold) +
    jewel(34, plume),
  'horned-helmet': (colour = black, horns = gold) =>
    shapes('M25 40L34 42L40 76L26 70Z', colour) +
    shapes('M18 32C34 32 38 20 33 5C50 18 46 42 24 44Z', horns) +
    shapes('M0 16C19 16 29 27 29 47Q14 39 0 45', colour) +
    shapes('M0 9L6 26L0 40', horns) +
    both(dot(12, 35, 1.6, horns), dot(21, 38, 1.6, horns)),
  'beast-helmet': (colour = orange, stripes = black) =>
    both(ball(23, 16, 7.5, colour), dot(23, 16, 3.6, stripes)) +
    shapes('M0 11C24 11 34 28 33 50L36 74L26 68L25 46Q12 38 0 40', colour) +
    patches('M33 42L24 38L32 36ZM33 56L27 53L33 50ZM0 14L9 16L0 18M0 20L6 21L0 23', stripes) +
    shapes('M8 27L20 21Q19 30 8 27Z', yellow) +
    both(dot(14, 25.5, 1.7, black)) +
    shapes('M8 39L12 49L16 41Z', white) +
    shapes('M0 31Q14 28 16 38Q8 43 0 38', white) +
    patches('M0 29L5 29L0 35', stripes),
  pompoms: (colour = blue, balls = red) =>
    both(tassel(33, 48, balls)) +
    shapes('M0 15C22 15 33 28 34 52L26 52Q20 39 0 42', colour) +
    at(
      0,
      48,
      1,
      fanned([-72, -48, -24, 24, 48, 72], pompom(0, -34, 5.6, balls)),
      fanned([-62, -41, -20, 20, 41, 62], ball(0, -22, 2.3, white)),
    ) +
    lines('M0 40Q20 37 28 50', gold, 2.6) +
    pompom(0, 12, 7.5, balls) +
    jewel(30, balls),
  'bead-crown': (colour = black, beads = gold) =>
    hair() +
    shapes('M0 14L17 14L23 42Q12 38 0 39', colour) +
    rod('M-33 30L33 30', gold, 1.8) +
    band(gold) +
    shapes('M0 7L30 7L39 15L0 15', colour) +
    lines('M0 15L38 15', gold, 1.6) +
    both(
      ...[6, 16, 26, 36].flatMap((x) =>
        [19, 24, 29, ...(x > 30 ? [34, 39, 44] : [])].map((y) => ball(x, y, 2.1, y % 2 ? beads : red)),
      ),
    ),
  crown: (colour = gold, balls = red) =>
    both(tassel(32, 42, balls)) +
    hair() +
    shapes('M0 6L8 19L17 11L21 24L33 19L28 46Q14 38 0 41', colour) +
    lines('M0 35Q15 32 28 40M10 28Q14 21 18 28', grain(colour), 1.2) +
    both(pompom(17, 10, 3.6, balls), pompom(33, 18, 3.6, balls)) +
    pompom(0, 7, 4, balls) +
    jewel(26, teal),
  'winged-cap': (colour = black, trim = gold) =>
    shapes('M22 34C30 22 48 22 48 32C48 42 32 41 22 37Z', colour) +
    both(ball(39, 32, 3, trim)) +
    shapes('M0 8C15 8 18 14 18 28L0 28', colour) +
    shapes('M0 23C20 23 28 30 27 50Q18 39 0 41', colour) +
    lines('M0 23Q14 23 21 28', trim, 1.2) +
    shapes('M0 30L4 30L4 37L0 37', trim),
  'tall-cap': (colour = black, trim = gold) =>
    shapes('M20 31L44 29L49 21L49 34L20 36Z', colour) +
    shapes('M0 6L18 6L21 26L26 28L27 49Q16 39 0 41', colour) +
    lines('M0 9L15 9L17 26M0 27L20 27M0 37Q15 36 25 43', trim, 1.4) +
    jewel(18),
  'scholar-cap': (colour = navy, trim = white) =>
    shapes('M24 36Q38 56 36 92L29 88Q31 62 22 46Z', colour) +
    hair() +
    shapes('M0 5Q8 4 12 9Q20 8 23 16Q29 20 25 40L0 38', colour) +
    lines('M4 7L4 33M12 10Q14 22 12 34M22 17Q22 28 19 36', trim, 1) +
    band(colour) +
    ball(0, 35, 4.5, trim) +
    patch('M0 31C6 31 6 39 0 39C-3 37 3 33 0 31Z', black),
  headscarf: (colour = green, knot = gold) =>
    shape('M24 38Q42 36 47 52Q38 46 30 47Q42 56 40 72Q32 56 23 48Z', colour) +
    shapes('M0 8C13 8 14 18 9 24L0 24', colour) +
    shapes('M0 19C21 19 30 32 28 51Q18 40 0 42', colour) +
    lines('M3 24Q18 28 25 42M2 32Q12 33 18 38', grain(colour)) +
    rod('M-9 20L9 20', knot, 2.4) +
    jewel(35, knot),
  topknot: (colour = gold, locks = black) =>
    hair(locks) +
    ball(0, 16, 9, locks) +
    rod('M-19 17L21 15', colour, 1.8) +
    shapes('M0 5L4 10L9 9L8 24L0 23', colour) +
    ball(0, 16, 2.4, red) +
    lines('M5 27Q17 29 23 42', grain(locks), 0.7),
  headband: (colour = red, locks = black) =>
    shapes('M0 8L7 18L16 9L19 21L31 16L29 29L41 30L33 40L41 50L31 52L33 66L24 58L22 42L0 38', locks) +
    shape('M27 42Q42 50 44 72Q34 62 26 47Z', colour) +
    band(colour) +
    jewel(36, colour),
  hood: (colour = black, trim = gold) =>
    shapes('M0 8C24 14 36 36 35 62Q36 86 44 102L22 100Q28 70 23 52Q16 40 0 36', colour) +
    lines('M0 35Q17 39 24 52Q29 70 23 99', trim, 1.8) +
    lines('M6 17Q24 28 29 48', grain(colour)),
  'straw-hat': (colour = tan, trim = brown) =>
    hair() +
    shapes('M0 10Q22 30 48 41Q24 47 0 43', colour) +
    lines('M1 13L8 42M3 14L22 43M6 17L36 42M0 29Q12 30 21 27', trim, 0.8) +
    ball(0, 10, 2.6, trim),
  'fur-hat': (colour = red, fur = tan) =>
    shapes('M27 42C40 52 41 80 33 98C25 82 25 60 27 42Z', fur) +
    shapes('M0 12L17 12Q24 20 25 34L0 34', colour) +
    lines('M0 16L17 16M8 16L10 27', gold, 1.5) +
    shapes('M0 27L6 25L11 28L18 27L22 31L29 32L30 38L34 43L28 49Q16 40 0 42', fur) +
    lines('M5 31L6 36M14 32L14 37M23 36L22 40M33 60L33 68M32 76L33 84', grain(fur)) +
    jewel(33, teal),
  feathers: (colour = red, second = teal) =>
    at(
      0,
      46,
      1,
      fanned([-60, -20, 20, 60], shapes('M0-46Q12-32 3-12L0-12', second), line('M0-40L0-12', white)),
      fanned([-80, -40, 0, 40, 80], shapes('M0-44Q11-30 3-10L0-10', colour), line('M0-38L0-12', white)),
    ) +
    band(gold) +
    both(ball(11, 38, 1.7, second), ball(21, 41, 1.7, second)) +
    jewel(35, second),
  tiara: (colour = blue, pearls = white) =>
    both(tassel(34, 46, red), ...[52, 58, 64, 70].map((y) => ball(27, y, 1.9, pearls))) +
    at(
      0,
      48,
      1,
      fanned(
        [-75, -50, -25, 25, 50, 75, 0],
        shapes('M0-38Q12-30 5-17L0-17', colour),
        pompom(0, -37, 3.4, pearls),
        ball(0, -26, 2.2, gold),
      ),
    ) +
    lines('M0 31Q16 31 25 43', gold, 2.6) +
    jewel(31),
  buns: (colour = pink, pins = gold) =>
    both(
      rod('M14 30L42 14', pins, 1.4),
      ball(21, 20, 11, black),
      line('M15 18Q21 11 27 19', grain(black)),
      tassel(39, 15, colour),
      flower(17, 30, 0.9, colour),
    ) + ball(0, 29, 2.6, pins),
  'high-bun': (colour = gold, flowers = red) =>
    rod(mirrored('M2 26C-2 2 24 2 18 17Q14 24 6 27'), black, 6) +
    rod('M-32 22L30 29', colour, 1.5) +
    tassel(-31, 22, flowers) +
    shapes('M0 17Q5 25 15 25Q11 33 0 32', colour) +
    ball(0, 27, 2.6, flowers),
};

const SHOULDERS = 'M0 88L16 88Q24 97 40 100Q50 104 52 116L52 142L0 142';

export const ROBES: Readonly<Record<PartOf<'robe'>, Part>> = {
  robe: (colour = blue, trim = white) =>
    shapes(SHOULDERS, colour) +
    rod('M-16 92L6 118', trim, 5) +
    rod('M16 92L-14 128L-18 142', trim, 5) +
    lines('M44 112Q34 104 31 111Q32 117 37 113M30 128Q38 120 46 128', grain(colour), 1.3),
  armour: (colour = red, trim = gold) =>
    shapes(SHOULDERS, colour) +
    shapes('M23 97Q42 90 52 104L52 122Q30 120 23 97Z', trim) +
    lines('M29 102Q33 107 36 101Q40 107 43 101Q47 108 50 105M35 110Q39 115 42 109Q46 116 50 112') +
    shapes('M0 101L18 90L23 97Q14 109 0 110', white) +
    ball(0, 122, 10, trim) +
    ball(0, 122, 6, silver),
  gown: (colour = pink, trim = teal) =>
    shapes('M0 92L12 92Q20 101 34 104Q46 110 46 142L0 142', colour) +
    shapes('M0 99L11 91Q20 101 35 104Q36 115 25 113Q23 123 12 118Q7 127 0 127', trim) +
    lines('M0 104Q9 103 13 96', white, 2) +
    both(ball(27, 108, 1.8, white), ball(16, 112, 1.8, white)) +
    jewel(111),
  furs: (colour = brown, fur = white) =>
    shapes(SHOULDERS, colour) +
    shapes('M0 104L18 86L28 91L35 90L38 97L47 99L43 105L47 112L37 112L34 119L25 116L18 124L10 120L0 128', fur) +
    lines('M28 98L33 103M22 106L26 111M36 104L40 107', grain(fur)),
};

/** What stands behind the head. */
export const BACKS: Readonly<Record<PartOf<'back'>, Part>> = {
  flags: (colour = red, trim = gold) =>
    both(
      ...[0, 1].map((low) =>
        at(
          low * 7,
          low * 28,
          1,
          shape('M31 26L50 40L45 42L49 49L42 50L44 58L26 56Z', colour),
          dot(36, 45, 3, trim),
          rod('M20 96L31 22', trim, 1.2),
        ),
      ),
    ),
  plumes: (colour = orange, bars = black) => {
    const path = mirrored('M9 28C14-2 46-6 46 26Q46 44 41 60');
    return `${rod(path, colour, 3.4)}<g stroke-dasharray="1.5 4" stroke-linecap="butt">${line(path, bars, 3.4)}</g>`;
  },
  halo: (colour = yellow, rays = orange) =>
    at(
      0,
      54,
      1,
      around(16, shape('M-8-39Q-6-48 2-55Q0-47 8-39Z', rays)),
      ball(0, 0, 42, colour),
      ball(0, 0, 37, 'none'),
    ),
};
