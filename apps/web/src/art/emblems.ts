// The things on cards, which a general may also hold. Each fits in ±42 around the origin.
import type { PartOf } from '@peachgarden/packs/looks';
import { COLOURS, INK, around, at, ball, both, dot, fanned, flower, grain, line, lines } from './pen.js';
import { mirrored, mix, patch, patches, rod, shape, shapes, turned } from './pen.js';
import type { Part } from './pen.js';

const { black, blue, brown, crimson, fair, gold, green, grey, jade, navy, orange, pink } = COLOURS;
const { purple, red, silver, tan, teal, white, yellow } = COLOURS;

const ribbon = (y: number, colour: string): string =>
  at(0, y, 1, shape('M0 0Q14-4 16 8Q17 16 25 18Q10 22 8 10Q7 4 0 3Z', colour));
const sword = (blade: string, hilt: string): string =>
  shapes('M0-50L6-40L6 20L0 20', blade) +
  line('M0-42L0 18', grain(blade)) +
  rod('M0 24L0 40', hilt, 4.5) +
  shapes('M0 18L8 19L14 14Q14 26 0 27', gold) +
  ball(0, 43, 4, gold);
const spear = (head: string, tuft: string): string =>
  rod('M0-20L0 50', brown, 3.4) +
  shapes('M0-25Q11-22 11-4L6-9L4-2L0-8', tuft) +
  shapes('M0-52L8-33L2-24L0-24', head) +
  line('M0-46L0-27');
const arrow = (colour: string): string =>
  rod('M0-28L0 26', tan, 1.8) + shapes('M0-14L5.5-20L5.5-34L0-28', colour) + shapes('M0 38L5.5 23L0 26', silver);
export const cloud = (colour: string): string =>
  shape('M-26 10C-42 10-40-10-26-8C-26-24-4-26 0-14C8-26 28-20 25-6C40-8 42 10 26 10Z', colour) +
  line('M-26-8Q-16-8-18 0Q-22 3-24-1M0-14Q4-4-4-2Q-9-4-6-8M25-6Q14-6 16 2Q20 4 22 1', grain(colour), 1.4);
export const bolt = (colour: string): string => shape('M2-22L-12 4L-2 3L-8 28L13-5L3-4L13-22Z', colour);
const leaf = (colour: string): string =>
  shape('M0 0Q14-14 34-2Q18 14 0 0Z', colour) + line('M2 0L28-2M12-1L17-6M14 0L20 4', grain(colour));
const ear = (colour: string): string =>
  rod('M0 0L0-46', colour, 1.2) +
  [-36, -44, -52, -60].map((y) => at(0, y, 1, shapes('M0 0Q9-1 8-11Q0-9 0 0Z', colour))).join('') +
  shapes('M0-76Q6-68 0-63', colour);

export const EMBLEMS: Readonly<Record<PartOf<'emblem'>, Part>> = {
  sabre: (blade = silver, hilt = red) =>
    turned(
      38,
      ribbon(38, hilt),
      shape('M-5 20Q-2-20-12-52Q14-40 14-14Q13 6 6 20Z', blade),
      patch('M-9-48Q13-38 13-14Q12 6 6 19L3 19Q13-26-9-48Z', white),
      rod('M0 24L0 39', hilt, 5),
      rod('M-11 21L12 21', gold, 4),
      ball(0, 43, 4, gold),
    ),
  sword: (blade = silver, hilt = navy) => turned(32, ribbon(40, hilt), sword(blade, hilt)),
  swords: (first = silver, second = black) => turned(-30, sword(second, red)) + turned(30, sword(first, blue)),
  cleaver: (blade = gold, hilt = black) =>
    turned(
      -28,
      shape('M-8 18L-8-46L2-38L17-48Q19-10 9 18Z', blade),
      line('M-2 12L-2-30', grain(blade), 2),
      ...[-34, -20, -6].map((y) => ball(-10, y, 3.4, red)),
      rod('M0 22L0 35', hilt, 5),
      rod('M-11 20L12 20', red, 4),
      ball(0, 42, 7, gold),
      ball(0, 42, 3.4, white),
    ),
  spears: (first = red, second = blue) => turned(-36, spear(silver, second)) + turned(36, spear(silver, first)),
  spear: (head = silver, tuft = red) => turned(24, spear(head, tuft)),
  'snake-spear': (head = silver, tuft = black) =>
    turned(
      30,
      rod('M0 0L0 52', tuft, 4),
      shapes('M0 0Q13 2 13 20L7 15L4 23L0 16', red),
      shape('M-4 0C-16-10 2-16-7-26C-13-34-2-40-8-54L0-46L7-54C8-40 0-36 6-28C14-16-4-12 4 0Z', head),
      ball(0, 1, 4.5, gold),
    ),
  glaive: (blade = jade, pole = green) =>
    turned(
      22,
      rod('M-3 0L-3 52', pole, 4),
      ribbon(8, red),
      shape('M-7 4L-7-14L-16-22L-7-25Q-6-42-14-54C18-42 22-14 5 4Z', blade),
      line('M0-4C10-12-4-18 5-25Q8-32 0-38', pole, 2.4),
      ball(-2, 5, 6, gold),
    ),
  halberd: (blade = silver, pole = red) =>
    turned(
      18,
      rod('M0-30L0 52', pole, 4),
      rod('M-16-22L16-22M-16-10L16-10', gold, 2.4),
      shapes('M27-38C8-30 8-2 27 6C19-6 19-26 27-38Z', blade),
      shapes('M0-54L6-36L0-27', blade),
      ribbon(2, pole),
      ball(0, 0, 4, gold),
    ),
  axe: (blade = grey, pole = brown) =>
    turned(
      -20,
      rod('M-6-42L-6 48', pole, 5),
      shape('M-20-28L-4-27Q12-28 20-42C40-28 40 0 20 12Q12-8-4-9L-20-8L-26-18Z', blade),
      patch('M21-40C38-27 38 0 21 10C31-4 31-26 21-40Z', white),
      ball(-5, -18, 5.5, gold),
      line('M8-22Q18-22 16-14Q12-10 10-15', grain(blade), 1.6),
    ),
  bow: (colour = red, flights = gold) =>
    turned(
      40,
      line('M-42 4L0 24L42 4', INK, 1.2),
      rod(mirrored('M0-16C14-26 28-16 33-2Q37 8 45 1'), colour, 5),
      at(0, -4, -1.15, arrow(flights)),
      rod('M-5-17L5-17', gold, 6),
    ),
  crossbow: (stock = brown, limbs = black) =>
    lines('M0 12L40-4', INK, 1.2) +
    rod('M-40-4Q0-38 40-4', limbs, 5) +
    shapes('M0-26L7-26L7 22L4 26L7 42L0 44', stock) +
    shapes('M0-12L11-12L11 16L0 16', gold) +
    [-6, 0, 6]
      .map((x) => at(x * 1.3, x ? 4 : 0, 1, line('M0 8L0-34', INK, 1.6), shapes('M0-46L4-33L0-35', red)))
      .join(''),
  arrows: (colour = red) =>
    turned(
      28,
      ...[
        [-27, 4],
        [-13, -10],
        [0, 7],
        [13, -9],
        [27, 1],
      ].map(([x = 0, y = 0]) => at(x, y, 1, arrow(colour))),
    ),
  fan: (colour = white, tips = black) =>
    at(
      0,
      22,
      1,
      fanned(
        [-42, 42, -28, 28, -14, 14, 0],
        shapes('M0-60C13-52 9-24 0 0', colour),
        shapes('M0-60Q7-56 8-46L0-50', tips),
        line('M0-46L0-6', grain(colour)),
      ),
      rod('M0 0L0 20', brown, 4),
      ball(0, -3, 8, gold),
      ball(0, -3, 3.5, tips),
    ),
  shield: (colour = navy, trim = gold) =>
    shapes('M0-42Q14-32 31-34C35 4 26 30 0 44', trim) +
    shapes('M0-35Q13-27 25-28C28 3 21 25 0 37', colour) +
    shapes('M3-9L21-20L18-11Z', trim) +
    both(ball(11, -4, 5, white), dot(10, -4, 2.4, INK)) +
    shapes('M0 12L14 9Q12 25 0 25', red) +
    patches('M5 11L11 10L8 20Z', white) +
    shapes('M0-2L6 7L0 9', trim),
  trigrams: (colour = gold, bars = black) =>
    shapes('M0-40L16.5-40L40-16.5L40 16.5L16.5 40L0 40', colour) +
    [7, 3, 2, 1, 0, 4, 5, 6]
      .map((code, side) =>
        turned(
          side * 45,
          ...[0, 1, 2].map((bar) =>
            line((code >> bar) & 1 ? `M-7 ${-24 - bar * 5.5}h14` : `M-7 ${-24 - bar * 5.5}h4m6 0h4`, bars, 3),
          ),
        ),
      )
      .join('') +
    ball(0, 0, 18, white) +
    patch('M0-18A18 18 0 0 1 0 18A9 9 0 0 1 0 0A9 9 0 0 0 0-18Z', bars) +
    dot(0, -9, 3, bars) +
    dot(0, 9, 3, white),
  cuirass: (colour = tan, trim = green) =>
    shapes('M20-32Q38-30 42-10L26-4Z', trim) +
    shapes('M0-22Q10-22 12-35L24-32Q22-12 27-6L22 14L30 38Q14 43 0 42', colour) +
    lines('M0-18L22 4M0-6L18 12M12-20L24-8M22-22L0 0M24-10L2 12M8 20L10 41M17 20L21 39', grain(colour), 1.6) +
    rod('M-22 16L22 16', trim, 5) +
    ball(0, 16, 5, gold),
  lion: (colour = silver, mane = blue) =>
    around(12, ball(0, -31, 10, mane), line('M-4-31Q-3-38 3-35Q5-31 0-30', grain(mane), 1.4)) +
    ball(0, 0, 27, colour) +
    shapes('M3-12Q10-24 22-14Q12-15 3-9Z', gold) +
    both(ball(11, -6, 5, white), dot(10, -6, 2.6, INK)) +
    shapes('M0 10L15 9Q13 24 0 24', red) +
    patches('M6 12L12 11L9 20Z', white) +
    shapes('M0 3Q16-2 17 9Q8 16 0 10', white) +
    shapes('M0-2L6-1L0 7', black),
  horse: (colour = brown, mane = black) =>
    shape('M24-4C36-22 44-8 45 8C38-2 34 0 26 2Z', mane) +
    rod('M-12 8L-27 10L-25 23M18 8L22 22L13 33', grain(colour), 4) +
    shape('M-24-35C-6-40 0-24 8-20L1-18L6-11L-10-8Z', mane) +
    rod('M-16 4L-31 0L-42 9M22 6L31 18L43 24', colour, 4.5) +
    shape(
      'M-42-18L-29-32L-28-41L-22-34C-12-30-10-16-3-11Q8-8 16-10C32-10 32 12 18 14Q2 17-12 13C-26 10-22-8-27-17L-37-12Z',
      colour,
    ) +
    shape('M-4-11Q5-7 13-10L12 5Q4 9-4 5Z', gold) +
    dot(4, -1, 2.6, red) +
    line('M-37-22L-33-14M-22-2Q-12 0-5-8', gold, 1.6) +
    ball(-29, -26, 1.6, white),
  'horse-head': (colour = white, mane = black) =>
    shape('M-8-34C14-44 26-30 36-28L29-22Q38-14 42-4L34-5Q42 8 41 22L35 17L36 36L10 20Z', mane) +
    shape(
      'M-38 4L-18-27L-19-43L-8-32C18-30 28 4 28 36Q6 44-14 36C-12 22-2 14-6 2Q-14 6-20 8L-27 17Q-40 16-38 4Z',
      colour,
    ) +
    shape('M-10-33Q-26-32-27-17L-19-22L-16-18Z', mane) +
    line('M-33-3L-21 9M-27 3L-3-12L-6-29M-22 8Q-6 30 25 18', red, 2.4) +
    ball(-24, 5, 2.8, gold) +
    ball(-3, -12, 2.8, gold) +
    ball(-16, -14, 3, white) +
    dot(-16.5, -14, 1.8, INK) +
    dot(-34, 7, 1.5, grain(colour)) +
    ball(4, 27, 4, gold),
  elephant: (colour = grey, cloth = red) =>
    shapes('M12-22C44-44 52 8 26 18L14 6Z', colour) +
    patches('M21-17C39-28 42 2 27 9Z', pink) +
    shapes('M10 8Q16 28 30 30Q12 38 5 14Z', white) +
    shape('M0-30C26-30 24 2 9 14Q5 28 9 34Q13 36 16 33L19 40C2 50-9 38-9 14C-24 2-26-30 0-30Z', colour) +
    shapes('M0-36Q14-35 19-22L0-6', cloth) +
    ball(0, -22, 4.5, gold) +
    patches('M7-6L17-11L14-3Z', INK) +
    line('M-6 14L6 14M-5 21L5 21M-4 28L5 28'),
  goat: (colour = white, rope = red) =>
    rod('M-8 16L-12 36M0 16L1 36M20 16L18 36M27 12L32 35', black, 3) +
    shape('M-16-10Q-6-14 2-8Q12-14 20-8Q32-10 33 0L40-4L36 7Q34 22 20 20Q10 26 2 20Q-14 24-16 8Z', colour) +
    line('M4 2Q10-2 12 4Q10 8 7 6M20 6Q26 2 27 8', grain(colour), 1.3) +
    shape('M-31-6L-31 6L-25-5Z', colour) +
    shape('M-37-10L-24-27Q-10-30-7-14L-8 0Q-20 0-23-7Q-34-3-37-10Z', colour) +
    rod('M-20-27C-16-44 4-38 0-24Q-4-18-8-23', gold, 4) +
    dot(-23, -18, 1.8, INK) +
    rod('M-7-7L-20-2C-26 22-36 10-42 28', rope, 2.2),
  swallow: (colour = blue, breast = white) =>
    shape('M-8-8C-12-26 2-40 24-44L16-34L22-33L12-24L17-22L6-4Z', colour) +
    shape('M-38-12L-29-16C-22-26-10-20-4-12Q8-2 16 8L45 12L24 17L38 38L10 17C-8 14-26 4-30-8Z', colour) +
    patch('M-29-8Q-16-10-8 2Q0 10 10 16C-8 14-25 4-29-8Z', breast) +
    dot(-27, -9, 3, red) +
    shape('M-10-4C-26 8-26 28-14 44L-12 33L-7 37L-5 25L0 27L4 6Z', colour) +
    line('M-10 4Q-18 16-15 30M-4 8L-8 22M-2-14Q0-28 12-36', breast, 1.2) +
    ball(-24, -15, 2, white),
  peach: (colour = pink, leaves = green) =>
    shape('M4-38C14-24 34-18 33 6C32 30 8 32 0 27C-10 33-33 28-33 4C-32-20-6-22 4-38Z', colour) +
    patch('M4-37C13-25 32-18 32 4C18 14-12 8-26-12C-16-24-4-26 4-37Z', mix(colour, red, 0.3)) +
    patch('M4-37C11-28 19-24 25-16C14-4-6-8-14-22Q-2-28 4-37Z', mix(colour, red, 0.65)) +
    line('M3-32C-12-14-12 12 0 27', crimson, 1.2) +
    patch('M-26 0Q-27 14-17 20Q-23 10-22-4Z', white) +
    at(0, 30, 1.15, both(turned(6, leaf(leaves)))),
  blossoms: (colour = pink, cups = gold) =>
    rod('M-38 6Q-16-2-6-16Q10-26 34-28M-14-7Q6-2 28-4M-8-14L-12-34', brown, 3) +
    [
      [-12, -33, 1.2],
      [10, -24, 1.6],
      [31, -28, 1.1],
      [-24, -5, 1.4],
      [2, -4, 1.1],
      [27, -5, 1.4],
    ]
      .map(([x = 0, y = 0, size = 1]) => flower(x, y, size, colour))
      .join('') +
    [-26, 26, 0]
      .map((x) => at(x, x ? 18 : 23, 1, shapes('M0 0L12 0Q11 11 3 12L6 17L0 17', cups), line('M-9 3L9 3', red, 1.6)))
      .join(''),
  jar: (colour = brown, cloth = red) =>
    shapes('M0-24L14-24C42-12 36 24 19 40L0 40', colour) +
    shapes('M0-40Q14-41 15-30L24-17L12-20L6-14L0-19', cloth) +
    rod('M-14-28L14-28', gold, 2) +
    shapes('M0-8L19 11L0 30', cloth) +
    shapes('M0 5L8 5Q7 14 2 15L4 19L0 19', white) +
    line('M-26-4Q-30 8-26 18', grain(colour), 2.4),
  gourd: (colour = orange, cord = red) =>
    turned(
      14,
      rod('M0-32L0-41', brown, 5),
      shapes('M0-35C20-35 20-14 9-8C36 2 32 40 0 40', colour),
      ribbon(-9, cord),
      rod('M-9-8L9-8', cord, 3),
      line('M-18 10Q-22 20-15 29', white, 2.4),
    ),
  bowl: (colour = white, trim = blue) =>
    rod('M-22-34L30-8M-8-38L36-12', brown, 2) +
    shapes('M0 26L15 26L17 35L0 35', trim) +
    shape('M-38-6L2-6L9 6L15 0L20 8L27-6L38-6C36 18 20 28 0 28C-20 28-36 18-38-6Z', colour) +
    line('M-35 0L3 0M26 0L35 0M-26 12Q-20 4-14 12Q-8 20-2 12', trim, 2.6) +
    line('M9 6L6 14L12 19L9 27', INK, 1.4) +
    ball(-30, 35, 1.8, white) +
    ball(28, 34, 1.8, white),
  wheat: (colour = gold, tie = red) =>
    at(
      0,
      26,
      0.9,
      fanned([-36, 36, -18, 18, 0], ear(colour), rod('M0 0L0 18', colour, 1.6)),
      rod('M-6-2L6-2', tie, 5),
      ribbon(-2, tie),
    ),
  lotus: (colour = pink, pad = teal) =>
    shapes('M0 22Q26 14 40 26Q24 40 0 37', pad) +
    at(
      0,
      22,
      1,
      fanned([-72, 72], shapes('M0-42C16-28 12-8 0 0', colour)),
      fanned([-38, 38, 0], shapes('M0-46C18-30 14-8 0 0', colour), patches('M0-36C8-26 7-12 0-4', white)),
    ) +
    at(0, -35, 1, around(4, shape('M-2-2L0-10L2-2Z', yellow)), ball(0, 0, 4, yellow)),
  lute: (colour = orange, trim = crimson) =>
    turned(
      28,
      rod('M-10-38L10-38M-10-31L10-31', trim, 2.4),
      shapes('M0-44L4-44L4-20C10-4 25 8 23 26C21 46 0 45 0 45', colour),
      ball(0, -46, 5, trim),
      line('M-5-16L5-16M-7-9L7-9M-10-2L10-2', trim, 1.8),
      lines('M1-40L2.5 30', white, 0.7),
      rod('M-9 31L9 31', trim, 3.4),
      patches('M10 10Q19 16 12 23Q15 16 10 10Z', INK),
    ),
  palm: (colour = fair, cuff = purple) =>
    rod('M-13 0L-17-28M-4-2L-5-37M5-2L7-35M13 2L19-24M-14 16L-29 2', colour, 8) +
    patch('M-17.5-4L17.5-2Q19 18 12 28L-12 28L-18 16Z', colour) +
    line('M18-2Q19 18 12 28M-18 18L-12 28') +
    shapes('M0 26L15 26L19 41L0 41', cuff) +
    ball(0, 9, 7.5, red) +
    shapes('M0 6L3 6L3 12L0 12', gold),
  bridge: (colour = grey, rails = red) =>
    both(
      rod('M42 0Q30-16 12-21M38-4L38 8M27-14L27-2M15-20L15-8', rails, 2.6),
      shape('M43 6Q30-8 10-12L14-5L8-1L13 4Q26 10 26 30L43 30Z', colour),
      line('M22-7L19 6M33-1L25 14M42 16L27 21'),
    ) +
    at(0, 10, 1, turned(25, shape('M-6-5L6-5L5 5L-5 4Z', colour))) +
    at(-4, -22, 1, turned(-40, rod('M-6 0L6 0', rails, 2.6))) +
    shape('M2 21L9 23L6 29L0 27Z', colour),
  boat: (hull = brown, sail = white) =>
    rod('M0-36L0 22', hull, 2) +
    shape('M-14-32L14-27Q24-6 22 12L-18 12Q-11-10-14-32Z', sail) +
    line('M-13-20L18-17M-13-9L21-7M-15 2L22 3', hull, 1.3) +
    shape('M-42 10Q-20 22 20 19L40 10Q36 34 18 36L-20 36Q-36 30-42 10Z', hull) +
    [-18, -6, 6, 18].map((x) => ball(x, 27, 2.2, gold)).join(''),
  chain: (colour = grey, second = silver) =>
    turned(
      40,
      ...[-33, 0, 33].map((y) => rod(`M-10 ${y - 4}a10 10 0 0 1 20 0v8a10 10 0 0 1-20 0z`, colour, 5.5)),
      ...[-16.5, 16.5].map((y) => rod(`M0 ${y - 9}v18`, second, 6)),
    ),
  storm: (colour = navy, flash = yellow) =>
    at(0, 14, 1.15, bolt(flash)) + both(at(26, 8, 0.55, bolt(flash))) + at(0, -17, 1.1, cloud(colour)),
  scroll: (paper = white, rollers = crimson) =>
    turned(
      -10,
      shapes('M0-24L30-24L30 24L0 24', paper),
      line('M-18-15L-18 12M-7-15L-7 4M5-15L5 15M17-15L17 8', INK, 2.4),
      dot(-8, 15, 4, red),
      both(rod('M32-34L32 34', gold, 3), rod('M32-25L32 25', rollers, 9)),
    ),
  drum: (colour = red, skin = fair) =>
    both(rod('M6-22L32-40', brown, 2.6), ball(6, -24, 4, colour)) +
    shapes('M0-10L31-10Q41 12 31 30Q16 39 0 39', colour) +
    shapes('M0-20C42-20 42 0 0 0', skin) +
    both(
      ...[
        [6, 6],
        [18, 5],
        [29, 1],
        [6, 33],
        [18, 31],
        [28, 26],
      ].map(([x = 0, y = 0]) => ball(x, y, 1.8, gold)),
    ) +
    ball(0, 19, 6, gold),
  banner: (colour = red, trim = gold) =>
    shape('M-26-32Q4-38 40-16L31-12L35-3L24-2L25 8L13 6L11 16L1 11L-4 20L-26 16Z', colour) +
    ball(-4, -10, 11, trim) +
    flower(-4, -10, 1, colour) +
    rod('M-27-34L-27 42', brown, 3) +
    at(-27, -34, 1, shapes('M0-13L4-3L0 2', trim)),
  coin: (colour = gold, cord = red) =>
    rod('M0-44L0 44', cord, 3) +
    ball(0, 0, 33, colour) +
    ball(0, 0, 28, 'none') +
    shapes('M0-9L9-9L9 9L0 9', cord) +
    around(4, line('M-6-22L6-22M0-24L0-14M-5-15L5-15', grain(colour), 2.2)),
  bell: (colour = gold, cord = red) =>
    rod('M-6-28C-12-46 12-46 6-28', cord, 3) +
    ball(0, 32, 7, cord) +
    shapes('M0-30C24-30 20 8 32 30Q14 22 0 26', colour) +
    lines('M0-14L17-14M0 12L24 12', grain(colour), 2) +
    both(ball(5, -1, 2.4, cord), ball(14, -1, 2.4, cord)),
};
