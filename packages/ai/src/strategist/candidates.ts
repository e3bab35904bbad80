import { DONE } from '@peachgarden/engine';
import type { Action, Position, Random } from '@peachgarden/engine';
import { unlikePicks } from '../search/unlike.js';

/** The picks that finish the open choice. */
export type Picks = readonly Action[];

const SEAT_PREFIX = 'seat:';

/** The seats that a choice names. */
export function aimedAt(picks: Picks): number[] {
  return picks.filter((pick) => pick.startsWith(SEAT_PREFIX)).map((pick) => Number(pick.slice(SEAT_PREFIX.length)));
}

/** One way to make the open choice. */
export interface Candidate {
  readonly picks: Picks;
  /** The world that it was found in, with the picks made. */
  readonly made: Position;
  /** Whether it stands for a wider set, of which only a sample is listed. */
  sampled: boolean;
}

/** Lists about `quota` ways to finish from `prefix`. False if there are more. */
function expand(position: Position, prefix: Picks, quota: number, random: Random, into: Candidate[]): boolean {
  if (!position.drafted) return into.push({ picks: prefix, made: position, sampled: false }) > 0;
  const options = unlikePicks(position);
  const taken = options.length > quota ? random.shuffle([...options]).slice(0, quota) : options;
  const end = into.length + quota;
  let whole = taken === options;
  // Sets are listed in one order, so later picks leave fewer ways to go on. They go first, and hand on what they save.
  for (let index = taken.length - 1; index >= 0; index--) {
    const action = taken[index] as Action;
    const next = index ? position.fork() : position;
    next.apply(action);
    const share = Math.max(1, Math.floor((end - into.length) / (index + 1)));
    whole = expand(next, [...prefix, action], share, random, into) && whole;
  }
  return whole;
}

/** Distinct complete choices: every first pick, with up to `breadth` ways to go on from each, or one once it is `late`. */
export function listCandidates(
  world: Position,
  breadth: number,
  random: Random,
  wanted: (first: Action) => boolean,
  late?: () => boolean,
): Candidate[] {
  const all: Candidate[] = [];
  for (const action of unlikePicks(world).filter(wanted)) {
    const from = all.length;
    const next = world.fork();
    next.apply(action);
    if (!expand(next, [action], late?.() ? 1 : breadth, random, all))
      for (const candidate of all.slice(from)) candidate.sampled = true;
  }
  return all;
}

/** The complete choice that makes each wished pick that is legal when its turn comes, and any more that it needs. */
function nearest(world: Position, wished: Picks, random: Random): Picks {
  const position = world.fork();
  const picks: Action[] = [];
  const take = (action: Action): void => {
    position.apply(action);
    picks.push(action);
  };
  for (const action of wished)
    if ((!picks.length || position.drafted) && position.actions().includes(action)) take(action);
  while (!picks.length || position.drafted) {
    take(position.actions().includes(DONE) ? DONE : random.pick(position.actions()));
  }
  return picks;
}

/** Up to `count` choices that differ from one by a pick swapped, added or left out. */
export function neighbours(world: Position, picks: Picks, count: number, random: Random): Picks[] {
  const wishes: Picks[] = [];
  const position = world.fork();
  for (const [index, pick] of picks.entries()) {
    // The first pick of a play names the card or the skill, and the others have had their own hearing.
    if (!position.quiet) {
      wishes.push(picks.toSpliced(index, 1));
      for (const other of new Set(position.actions())) {
        if (!picks.includes(other)) wishes.push(picks.with(index, other), picks.toSpliced(index, 0, other));
        else if (other !== pick) wishes.push(picks.filter((kept) => kept !== other).toSpliced(index, 0, other));
      }
    }
    position.apply(pick);
  }
  const found = new Map<string, Picks>();
  const name = (choice: Picks): string => (world.traits?.ordered ? choice : choice.toSorted()).join();
  for (const wish of random.shuffle(wishes).slice(0, 3 * count)) {
    const choice = nearest(world, wish, random);
    if (found.size < count && name(choice) !== name(picks)) found.set(name(choice), choice);
  }
  return [...found.values()];
}
