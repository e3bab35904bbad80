// Opera make-up. The head spans x ±27 and y 30 to 99, with the eyes at 62 and the mouth at 86.
import type { PartOf } from '@peachgarden/packs/looks';
import { COLOURS, INK, ball, both, dot, flower, grain, line, lines, mix } from './pen.js';
import { patches, shape, shapes } from './pen.js';
import type { Part } from './pen.js';

const { black, blue, crimson, fair, gold, green, grey, pink, purple, red, tan, white } = COLOURS;
const BROAD = 'M0 28C18 28 27 38 27 58C27 82 18 99 0 99';
const SLIM = 'M0 28C17 28 24 38 24 58C24 78 13 96 0 96';

const head = (outline: string, colour: string): string =>
  shapes('M22 58C31 52 32 70 22 75', colour) + shapes(outline, colour);
const almond = shapes('M5 64Q10 56 21 58Q16 67 5 64Z', white) + both(dot(12, 61.6, 2.7, INK));
const lashes = patches('M4 65Q9 55 24 55Q20 59 16 59Q9 58 4 65Z', INK);
const glare = both(ball(12.5, 62, 4.3, white), dot(12, 62, 2.3, INK));
const narrow = patches('M6 65Q12 58 21 58Q16 66 6 65Z', white) + both(dot(12.5, 62, 2.3, INK));
const nose = (colour = INK): string => lines('M0 77Q3 77 4.5 74', colour, 0.9);
const lips = (colour = crimson): string => patches('M0 84Q3 82 7 85Q4 89 0 89', colour);
const frown = lines('M0 85Q5 84.5 8 88', INK, 1.6);
const snarl = shapes('M0 83Q7 82 11 89Q5 87 0 88', white) + lines('M2.5 83L2.5 87.5M6 84L6 87.5', INK, 0.6);
const whiskers = patches('M0 79Q10 75 22 75Q18 79 15 80L21 84Q9 80 0 82', INK);
const rouge = (skin: string, colour: string): string =>
  patches('M3 58Q12 49 23 48Q25 66 19 77Q7 77 3 58Z', mix(skin, colour, 0.25)) +
  patches('M3.5 60Q12 51 23 50Q23 64 16 70Q7 70 3.5 60Z', mix(skin, colour, 0.5));

export const FACES: Readonly<Record<PartOf<'face'>, Part>> = {
  hero: (skin = fair, paint = red) =>
    head(SLIM, skin) +
    rouge(skin, paint) +
    patches('M0 40Q4 47 0 56', paint) +
    patches('M4 56Q12 48 24 44Q18 53 5 58Z', INK) +
    almond +
    lashes +
    nose() +
    lips(),
  veteran: (skin = tan, brows = black) =>
    head(BROAD, skin) +
    rouge(skin, red) +
    shapes('M3 57L6 51Q16 49 26 42L23 49L26 49Q16 56 3 57Z', brows) +
    almond +
    lashes +
    lines('M2 46L1.5 52M8 68Q14 70 19 66M7 75Q12 78 13 84', grain(skin)) +
    nose() +
    lips(),
  sage: (skin = fair, brows = black) =>
    head(SLIM, skin) +
    both(dot(14, 72, 6, mix(skin, red, 0.2))) +
    patches('M4 53Q13 46 22 51Q13 50 5 56Z', brows) +
    patches('M5 62Q13 59 22 60Q14 67 5 62Z', INK) +
    lines('M7 59Q13 56 19 57', grain(skin)) +
    nose() +
    lips(),
  elder: (skin = fair, brows = white) =>
    head(SLIM, skin) +
    both(dot(14, 72, 6, mix(skin, red, 0.3))) +
    lines('M0 46Q6 45 11 47M8 68Q13 70 18 67M6 75Q11 78 12 83', grain(skin)) +
    lines('M6 63Q12 59 18 63', INK, 2) +
    shapes('M3 55C8 46 26 46 31 70C24 57 14 55 3 57Z', brows) +
    nose() +
    lips(),
  lady: (skin = white, paint = red) =>
    shapes('M0 22C26 22 33 40 31 62Q29 90 33 116L24 112L0 80', black) +
    shapes('M0 30C16 30 22 40 22 58C22 78 11 95 0 95', skin) +
    patches('M3 58Q12 52 21 50Q22 68 15 80Q6 76 3 58Z', mix(skin, pink, 0.7)) +
    patches('M4 61Q11 53 21 53Q20 65 14 69Q7 69 4 61Z', mix(pink, paint, 0.35)) +
    lines('M5 54Q12 48 21 48', INK, 1.2) +
    almond +
    lashes +
    both(dot(21, 46, 5, black), dot(15, 41, 5, black), dot(8, 38, 5, black)) +
    dot(0, 37, 5, black) +
    patches('M0 46Q3 50 0 54', paint) +
    lines('M0 76Q2 76 3 74', grain(skin)) +
    patches('M0 83Q3 80 5 84Q3 89 0 89', red),
  'whole-mask': (colour = red, paint = black) =>
    head(BROAD, colour) +
    patches('M3 55C6 46 14 52 25 43C22 56 11 52 3 58Z', paint) +
    patches('M3 66Q10 56 27 55Q18 69 3 66Z', paint) +
    narrow +
    lines('M2 43Q4 47 1.5 52M6 72Q13 74 16 82', paint, 1.2) +
    nose(paint) +
    frown,
  'sly-mask': (colour = white, paint = black) =>
    head(BROAD, colour) +
    patches('M3 55Q9 44 24 48Q11 48 4 57Z', paint) +
    patches('M4 64L11 58L25 60L14 65Z', paint) +
    patches('M8 62.5L12 60.5L19 61.5L14 63.5Z', white) +
    both(dot(14, 62, 1.7, INK)) +
    lines('M20 64L25 67M18 66L22 71M6 68Q11 71 15 69M6 73Q14 74 17 82M2 44L1.5 51', paint, 0.9) +
    dot(0, 56, 1.8, red) +
    nose(paint) +
    lips(),
  'tile-mask': (colour = blue, paint = white) =>
    head(BROAD, colour) +
    patches('M2 60C2 46 14 42 26 41L27 62C20 75 6 73 2 60Z', paint) +
    patches('M4 55Q9 45 25 43Q20 52 4 55Z', INK) +
    patches('M3 63Q12 54 27 53Q24 68 12 69Q6 69 3 63Z', INK) +
    narrow +
    patches('M0 41Q5 47 0 54', gold) +
    patches('M0 73Q5 71 8 76L0 79', paint) +
    whiskers +
    snarl,
  'butterfly-mask': (colour = black, cheeks = pink) =>
    head(BROAD, white) +
    both(dot(18, 77, 6.5, cheeks)) +
    patches('M0 30L4 30Q1 52 2 68Q7 73 5 76L0 77', colour) +
    patches('M5 55C6 45 17 42 25 45C21 46 20 48 22 50C15 49 12 54 5 55Z', colour) +
    patches('M5 62C10 56 20 57 27 55C26 68 21 71 17 68C11 70 7 68 5 62Z', colour) +
    narrow +
    snarl,
  'fierce-mask': (colour = green, paint = red) =>
    head(BROAD, colour) +
    patches('M2 60C1 48 8 42 13 40L14 45L24 39L23 46L27 46L27 64C18 75 5 72 2 60Z', white) +
    patches('M4 56Q5 47 11 44L11 50L21 44L19 50L26 49Q16 56 4 56Z', paint) +
    patches('M3 62Q12 54 27 55L23 62L26 68Q10 73 3 62Z', INK) +
    glare +
    lines('M25 73Q17 72 18 78Q21 81 23 77', white, 1.6) +
    patches('M0 40Q6 46 0 55', paint) +
    both(ball(4, 74, 3, paint)) +
    snarl +
    shapes('M7 88L12 89L13 79Z', white),
  'old-mask': (colour = red, paint = white) =>
    head(BROAD, colour) +
    patches('M3 30C19 30 26 40 26.5 58L26 66Q14 56 4 60Z', paint) +
    patches('M5 56Q10 46 24 46Q13 50 5 56Z', grey) +
    patches('M3 65Q12 54 24 56Q27 66 23 76Q19 66 3 67Z', INK) +
    narrow +
    nose() +
    frown,
  clown: (skin = fair, paint = white) =>
    head(BROAD, skin) +
    both(dot(18, 77, 6, mix(skin, red, 0.5))) +
    shapes('M0 53Q17 50 17 62Q16 72 7 73Q5 80 0 80', paint) +
    lines('M5 63Q9 58 13 63M5 49Q11 44 18 50', INK, 2) +
    dot(0, 74, 2.6, red) +
    shapes('M0 85L9 83Q7 93 0 93', crimson),
};

export const MARKS: Readonly<Record<PartOf<'mark'>, Part>> = {
  eyepatch: (colour = black) =>
    line('M-26 47L27 69', colour, 2.6) + shape('M4 57L22 60Q22 73 12 72Q3 70 4 57Z', colour) + dot(12, 65, 1.8, gold),
  scar: (colour = crimson) => line('M-19 46L-9 79M-19 54L-14 52M-14 72L-8 70M13 72L24 66', colour, 1.8),
  'third-eye': (colour = red) => shapes('M0 40Q8 48 0 57', white) + ball(0, 48, 2.4, colour),
  crescent: (colour = white) => shape('M2 42C-9 42-9 56 2 56C-3 53-3 45 2 42Z', colour),
  blossom: (colour = pink) => flower(27, 42, 1.3, colour) + flower(32, 54, 0.85, colour),
  earrings: (colour = gold) => both(line('M28 72L29 78'), ball(29, 82, 4.5, colour), line('M29 82L29 86')),
  veil: (colour = purple) =>
    shapes('M0 71L25 68Q25 96 0 108', colour) + lines('M5 76Q6 90 3 101M15 75Q15 88 10 97', grain(colour)),
};

const strands = (path: string, colour: string): string => lines(path, grain(colour), 0.7);

export const BEARDS: Readonly<Record<PartOf<'beard'>, Part>> = {
  'long-beard': (colour = black) =>
    shapes('M0 80Q12 76 18 80Q24 78 27 70C30 100 18 122 0 136', colour) +
    patches('M0 85L5 85.5Q3 88 0 88', red) +
    strands('M3 93L2 126M9 87Q11 104 7 122M15 86Q18 100 13 115M22 83Q23 95 20 104', colour),
  'three-strands': (colour = black) =>
    shapes('M24 72Q28 96 22 116Q19 96 20 82Z', colour) +
    shapes('M0 91L6 90Q8 110 0 128', colour) +
    shapes('M0 80Q10 77 13 88Q14 96 12 102Q10 84 0 83', colour) +
    strands('M2 95L1.5 115', colour),
  bristles: (colour = black) =>
    shapes(
      'M0 94Q13 94 14 84Q9 80 0 82L0 79Q12 74 18 80Q25 76 27 64L38 62L33 71L42 75L34 81L40 90L30 91L33 103L23 100L22 112L13 106L8 117L0 111',
      colour,
    ) + strands('M28 76L34 75M25 85L32 89M20 92L25 98M12 98L15 103M4 99L5 107', colour),
  'short-beard': (colour = black) =>
    shapes('M0 91Q9 91 10 85Q6 82 0 83L0 80Q10 77 14 83Q23 81 26 68C29 90 16 106 0 109', colour) +
    strands('M3 95L3 104M10 93L10 100M17 88L16 95', colour),
  'forked-beard': (colour = black) =>
    shapes('M0 92Q10 92 11 85Q6 82 0 83L0 80Q11 76 16 82Q24 80 27 70C30 92 20 104 22 122Q6 118 0 103', colour) +
    strands('M7 97Q9 108 16 115M18 88Q17 98 17 106', colour),
  moustache: (colour = black) => shapes('M0 80Q6 77 12 81Q18 83 22 77Q20 89 9 85Q4 83 0 82', colour),
  goatee: (colour = black) => shapes('M1 80Q12 78 16 93Q9 82 1 82Z', colour) + shapes('M0 91L4 91Q5 101 0 112', colour),
};
