import type { Match, Series } from '@peachgarden/engine';
import { playThrough } from '../../match/play-through.js';
import { saveFault } from '../../match/records.js';

/** A plugin that fails once may fail in every game, so only a few different faults are kept. */
const MAX_FAULTS = 5;

/** A game that a plugin aborted. */
export interface Fault {
  readonly number: number;
  /** The seat that started it. If absent, it follows from the number. */
  readonly first?: number;
  readonly plugin: string;
  readonly reason: string;
}

/** A fault, with the file that reproduces it. There is none if the game did not fail again. */
export type ReportedFault = Omit<Fault, 'first'> & { readonly record?: string };

/** The first game in which each different fault struck. */
export class Faults {
  readonly #found = new Map<string, Fault>();

  /** Keeps a fault, unless it is one that has been seen. */
  add(fault: Fault): void {
    const key = `${fault.plugin}: ${fault.reason}`;
    if (this.#found.size < MAX_FAULTS && !this.#found.has(key)) this.#found.set(key, fault);
  }

  /** Keeps the fault of a match that has ended, if it has one. */
  note({ outcome, first }: Match, number: number): void {
    if (outcome?.aborted) this.add({ number, first, ...outcome.aborted });
  }

  /** Gives each fault a record. A game that has not been `saved` is played again, since a batch keeps none. */
  async reproduce(series: Series, saved: (number: number) => string | undefined): Promise<ReportedFault[]> {
    const reported: ReportedFault[] = [];
    for (const { first, ...fault } of this.#found.values()) {
      let record = saved(fault.number);
      if (!record) {
        const match = series.match(fault.number, { first });
        if ((await playThrough(match))?.aborted) record = saveFault(series, match, fault.number);
      }
      reported.push({ ...fault, record });
    }
    return reported;
  }
}
