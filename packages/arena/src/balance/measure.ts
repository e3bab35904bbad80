import { emptyTally } from '@peachgarden/engine';
import type { Match } from '@peachgarden/engine';
import type { Batch, Task } from '../batches/job.js';
import { playOut } from '../batches/play-out.js';
import type { Dealer } from '../batches/play-out.js';
import { noMishaps, noteMishap } from '../jobs/mishaps.js';
import type { Mishaps } from '../jobs/mishaps.js';
import { noMoments, observe } from '../statistics/estimate.js';
import type { Moments } from '../statistics/estimate.js';
import { noPairs, observePair } from '../statistics/paired.js';
import type { Pairs } from '../statistics/paired.js';
import { extraCard, handOf, wasUsed } from './gift.js';
import { Schedule } from './schedule.js';
import type { BalanceSpec } from './schedule.js';

/** One card's differences from the game as dealt, one sample a deal. */
export interface CardSums {
  readonly wins: Pairs;
  readonly turns: Moments;
  used: number;
}

/** The share of the seats holding something that won, one sample a deal, in units of `1 / WHOLE`. */
export interface ShareSums {
  readonly share: Moments;
  /** The roles that it was held in, as counts of seats. */
  readonly roles: Record<string, number>;
}

/** Any share of up to ten seats is a whole number of these parts, and whole numbers add up the same in any order. */
export const WHOLE = 2520;

/** How the seats, roles and generals of some games fared. */
export interface TableSums {
  readonly turns: Moments;
  readonly wins: number[];
  readonly roles: Record<string, ShareSums>;
  readonly generals: Record<string, ShareSums>;
}

/** All that a balance job counts. Seats, roles and generals are counted in the games as dealt. */
export interface Sums extends TableSums {
  games: number;
  decisions: number;
  readonly cards: CardSums[];
}

/** What a batch gives, and what the batches add up to. */
export interface Totals {
  readonly sums: Sums;
  readonly mishaps: Mishaps;
}

/** Totals of no deals. */
export function noTotals({ seats, cards }: BalanceSpec): Totals {
  const wins = Array.from({ length: seats }, () => 0);
  const sums = cards.map(() => ({ wins: noPairs(), turns: noMoments(), used: 0 }));
  return {
    sums: { games: 0, decisions: 0, turns: noMoments(), wins, cards: sums, roles: {}, generals: {} },
    mishaps: noMishaps(),
  };
}

const HELD = { roles: 'role', generals: 'player' } as const;

/** Counts a game's length and its winners: by seat, and by role or general as `lists` says. */
export function countTable(sums: TableSums, match: Match, lists: readonly (keyof typeof HELD)[]): void {
  const winners = match.outcome?.winners ?? [];
  const view = match.view('all');
  observe(sums.turns, match.turns);
  for (const seat of winners) sums.wins[seat] = (sums.wins[seat] ?? 0) + 1;
  if (view.shape !== 'table') return;
  // The tally also has the generals who fought at a seat before its last.
  const tally = emptyTally();
  match.tally(tally);
  for (const list of lists) {
    for (const [id, { games, wins }] of Object.entries(tally[list])) {
      const { share, roles } = (sums[list][id] ??= { share: noMoments(), roles: {} });
      observe(share, Math.round((WHOLE * wins) / games));
      for (const { role } of view.seats.filter((seat) => seat[HELD[list]] === id))
        if (role) roles[role] = (roles[role] ?? 0) + 1;
    }
  }
}

function* deal(schedule: Schedule, { from, to }: Batch): Dealer<Totals> {
  const { sums, mishaps } = noTotals(schedule.spec);

  /** A game that ended early says nothing of the cards, and is left out. */
  function* play(number: number, card?: number): Dealer<{ match: Match; hand: string[]; won: number } | undefined> {
    const series = schedule.series(number, card);
    const seat = schedule.seat(number);
    const match = series.match(number, { record: card !== undefined });
    const hand = handOf(match, seat);
    yield { match, number: schedule.number(number, card) };
    sums.games++;
    sums.decisions += match.decisions;
    noteMishap(mishaps, match, schedule.number(number, card), series.opponents);
    const { winners = [], aborted, forfeit } = match.outcome ?? {};
    return (aborted ?? forfeit) ? undefined : { match, hand, won: Number(winners.includes(seat)) };
  }

  for (let number = from; number < to; number++) {
    const without = yield* play(number);
    if (!without) continue;
    countTable(sums, without.match, ['roles', 'generals']);
    const dealt = { won: without.won, winners: without.match.outcome?.winners.length ?? 0, seats: schedule.spec.seats };
    for (const card of schedule.tried(number)) {
      const given = yield* play(number, card);
      if (!given) continue;
      const counts = sums.cards[card] as CardSums;
      observePair(counts.wins, dealt, given.won);
      observe(counts.turns, given.match.turns - without.match.turns);
      if (wasUsed(given.match, schedule.seat(number), extraCard(given.hand, without.hand) ?? '')) counts.used++;
    }
  }
  return { sums, mishaps };
}

/** Plays a batch of deals, each as dealt and with each card given. */
export const balanceTask: Task<BalanceSpec, Totals> = {
  id: 'balance',
  prepare(registry, spec) {
    const schedule = new Schedule(registry, spec);
    return (batch) => playOut(deal(schedule, batch));
  },
};
