import { polyphonic } from 'pinyin-pro';
import type { Spell } from './reference-search.js';

const MOST_SPELLINGS = 32;

/** Every reading of each character is taken, since names often use a rare one: 的卢 is dì lú. Keyboards type ü as v. */
export const spell: Spell = (name) =>
  polyphonic(name.replace(/\P{Script=Han}/gu, ''), { toneType: 'none', type: 'array' })
    .map((readings) => readings.flatMap((reading) => [...new Set([reading, reading.replace('ü', 'v')])]))
    .reduce<string[]>(
      (starts, readings) =>
        (starts.length ? starts : [''])
          .flatMap((start) => readings.map((reading) => `${start} ${reading}`))
          .slice(0, MOST_SPELLINGS),
      [],
    );
