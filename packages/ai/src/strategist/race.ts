import { PASS } from '@peachgarden/engine';
import { TIE } from './trial.js';
import type { Trial } from './trial.js';
import type { Worlds } from './worlds.js';

/** Every trial meets this many worlds, and the field is halved each time that the number doubles. */
const FIRST_HEAT = 4;
/** The field is never halved below this. */
const FINALISTS = 4;
/** From this many worlds on, a trial that is some standard errors behind drops out. Before, it takes twice as many. */
export const CLEAR_AFTER = 8;
export const CLEAR_ERRORS = 2.5;

/** Successive halving: the better a trial looks, the more worlds it meets, up to `limit`. Equals keep their order. */
export function race(worlds: Worlds, trials: readonly Trial[], limit: number, late: () => boolean): Trial[] {
  let field = [...trials];
  let beaten: Trial[] = [];
  for (let count = trials.length > 1 ? Math.min(FIRST_HEAT, limit) : 1; ; count = Math.min(2 * count, limit)) {
    for (let met = 1; met <= count; met++) for (const trial of field) worlds.run(trial, met, late);
    field.sort((a, b) => {
      const { mean } = b.lead(a);
      return Math.abs(mean) > TIE ? mean : trials.indexOf(a) - trials.indexOf(b);
    });
    const best = field[0] as Trial;
    const kept = field.filter((trial, place) => {
      if (place === 0) return true;
      // Where a seat is on its last HP, a play may lose the game in a world that has not come up yet.
      if (trial.picks[0] === PASS && count < 2 * CLEAR_AFTER && worlds.perilous) return true;
      const { mean, error } = best.lead(trial);
      // A few worlds may all miss the luck, or the role, that decides between a play and passing.
      const early = best.picks[0] !== PASS && trial.picks[0] !== PASS && mean > 2 * CLEAR_ERRORS * error;
      if (count >= CLEAR_AFTER ? mean >= CLEAR_ERRORS * error - TIE : early) return false;
      return place < Math.max(FINALISTS, field.length / 2) || trial.picks[0] === PASS;
    });
    if (count === limit || kept.length === 1 || late()) return [...field, ...beaten];
    beaten = [...field.filter((trial) => !kept.includes(trial)), ...beaten];
    field = kept;
  }
}
