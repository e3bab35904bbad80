// An opera's band, from oscillators and noise: clapper, drum, gongs and a plucked pentatonic scale.

/** A pitch in Hz that glides to another while it dies away. For `noise` it is the middle of a band. Times are seconds. */
export type Note = readonly [
  wave: 'sine' | 'triangle' | 'noise',
  from: number,
  to: number,
  length: number,
  gain: number,
  delay: number,
];

const clap = (pitch: number, delay = 0): Note[] => [
  ['sine', pitch, pitch * 0.8, 0.07, 0.5, delay],
  ['noise', pitch * 2, pitch * 2, 0.03, 0.5, delay],
];
const drum = (delay = 0): Note[] => [
  ['sine', 190, 60, 0.25, 0.8, delay],
  ['noise', 700, 250, 0.1, 0.8, delay],
];
/** Its partials are not harmonic. A small gong bends up, and a large one down. */
const gong = (pitch: number, bend: number, length: number, delay = 0): Note[] =>
  [1, 1.52, 2.41, 3.37].map((ratio) => ['sine', pitch * ratio, pitch * ratio * bend, length, 0.3 / ratio, delay]);
const pluck = (gap: number, ...pitches: number[]): Note[] =>
  pitches.map((pitch, index) => ['triangle', pitch, pitch, 0.45, 0.3, index * gap]);

export const VOICES = {
  stone: clap(620),
  card: [['noise', 2200, 4200, 0.09, 0.45, 0]],
  attack: [['noise', 900, 5200, 0.18, 0.9, 0], ...gong(1500, 1, 0.16, 0.1)],
  dodge: [['noise', 4200, 700, 0.26, 0.8, 0]],
  trick: pluck(0.07, 587, 880),
  equip: [...clap(900), ...gong(1100, 1, 0.25, 0.04)],
  judge: [...clap(1000), ...clap(1000, 0.09), ...clap(1300, 0.2)],
  skill: gong(620, 1.12, 0.55),
  hit: drum(),
  fire: [...drum(), ['noise', 400, 1800, 0.5, 0.9, 0.03]],
  thunder: [...drum(), ['noise', 5000, 120, 0.7, 1, 0]],
  heal: pluck(0.08, 523, 659, 784, 1047),
  dying: [...drum(), ...drum(0.22)],
  death: gong(200, 0.86, 1.6),
  turn: pluck(0.12, 784, 1047),
  win: [...pluck(0.11, 523, 587, 659, 784, 880, 1047), ...gong(520, 1.08, 1.1, 0.66)],
  lose: pluck(0.22, 440, 392, 330, 220),
} satisfies Record<string, readonly Note[]>;

/** The name of a sound. */
export type Cue = keyof typeof VOICES;
