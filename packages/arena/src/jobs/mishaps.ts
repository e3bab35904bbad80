import type { Match } from '@peachgarden/engine';

/** A plugin that fails once may fail in every game, so only a few different faults are kept. */
const MAX_FAULTS = 5;

/** A game that did not end by the rules. */
export interface Fault {
  /** Its number in the job. */
  readonly number: number;
  /** The seat that started it. */
  readonly first: number;
  /** The plugin that threw, or the opponent that forfeited. */
  readonly plugin: string;
  readonly reason: string;
}

/** The games that ended early: how many, and the first game of each of the first few causes. */
export interface Mishaps {
  aborted: number;
  forfeited: number;
  readonly aborts: Fault[];
  readonly forfeits: Fault[];
}

/** No games have ended early. */
export function noMishaps(): Mishaps {
  return { aborted: 0, forfeited: 0, aborts: [], forfeits: [] };
}

function keep(faults: Fault[], fault: Fault): void {
  const known = faults.some(({ plugin, reason }) => plugin === fault.plugin && reason === fault.reason);
  if (!known && faults.length < MAX_FAULTS) faults.push(fault);
}

/** Notes a match that has ended, if it ended early. */
export function noteMishap(
  into: Mishaps,
  { outcome, first }: Match,
  number: number,
  opponents: readonly string[],
): void {
  if (outcome?.aborted) {
    into.aborted++;
    keep(into.aborts, { number, first, ...outcome.aborted });
  } else if (outcome?.forfeit) {
    into.forfeited++;
    keep(into.forfeits, {
      number,
      first,
      plugin: opponents[outcome.forfeit.seat] ?? '',
      reason: outcome.forfeit.reason,
    });
  }
}

/** Adds the mishaps of later games. */
export function addMishaps(into: Mishaps, { aborted, forfeited, aborts, forfeits }: Mishaps): void {
  into.aborted += aborted;
  into.forfeited += forfeited;
  for (const fault of aborts) keep(into.aborts, fault);
  for (const fault of forfeits) keep(into.forfeits, fault);
}
