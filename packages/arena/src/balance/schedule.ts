import { parseCardName } from '@peachgarden/engine';
import type { Registry, Series } from '@peachgarden/engine';
import { badJob } from '../errors.js';
import { checkCount, seriesOf, settle } from '../jobs/match-spec.js';
import type { MatchSpec } from '../jobs/match-spec.js';
import { quickRival } from './config.js';
import type { BalanceConfig } from './config.js';

/** With more cards than this to rank a plugin's among, each of them is tried on only some of the deals. */
const FEW_CARDS = 8;
const DEALS_PER_TRY = 6;
const WORLDS = 4;

/** A balance job as plain data. */
export interface BalanceSpec {
  readonly match: MatchSpec;
  readonly opponents: readonly string[];
  readonly seats: number;
  /** In order of id. Each is given on one run of deals in `every`. */
  readonly cards: readonly { readonly id: string; readonly onTrial: boolean; readonly every: number }[];
  readonly deals?: number;
}

/** Checks a configuration, and lists the cards to measure. */
export function settleBalance(registry: Registry, config: BalanceConfig): BalanceSpec {
  const {
    spec: match,
    opponents,
    series,
  } = settle(registry, config, [config.opponents ?? [quickRival(registry, config.game, WORLDS)]]);
  const deck = series.match(0).record().deck;
  const onTrial = new Set(config.cards?.map((id) => registry.card(id).id));
  if (onTrial.size && !deck) throw badJob('error.no-deck', { game: match.game });
  const ids = [...new Set([...(deck ?? []).flatMap((name) => parseCardName(name)?.id ?? []), ...onTrial])].sort();
  const every = onTrial.size && ids.length - onTrial.size > FEW_CARDS ? DEALS_PER_TRY : 1;
  return {
    match,
    opponents,
    seats: series.seats.length,
    cards: ids.map((id) => ({ id, onTrial: onTrial.has(id), every: onTrial.has(id) ? 1 : every })),
    deals: config.games === undefined ? undefined : checkCount('games', config.games, 1, 1e9),
  };
}

/**
 * Which games are played on each deal: one as dealt, then one for each card, given to the deal's seat. The seat moves
 * round the table from deal to deal. Seat 0 always starts, so that a seat stands for its place in the turn order.
 */
export class Schedule {
  readonly #series = new Map<string, Series>();

  constructor(
    private readonly registry: Registry,
    readonly spec: BalanceSpec,
  ) {}

  /** The seat that is given the cards on a deal. */
  seat(deal: number): number {
    return deal % this.spec.seats;
  }

  /** The places in `spec.cards` of the cards that are tried on a deal. */
  tried(deal: number): number[] {
    const lap = Math.floor(deal / this.spec.seats);
    return this.spec.cards.flatMap(({ every }, card) => ((lap + card) % every ? [] : [card]));
  }

  /** A game's number in the job. The numbers of cards that a deal skips go unused. */
  number(deal: number, card?: number): number {
    return deal * (this.spec.cards.length + 1) + (card === undefined ? 0 : card + 1);
  }

  /** The deal and the card of a numbered game. */
  locate(number: number): { readonly deal: number; readonly card?: number } {
    const size = this.spec.cards.length + 1;
    return { deal: Math.floor(number / size), card: number % size ? (number % size) - 1 : undefined };
  }

  /** The series whose round `deal` is that deal, with a card given or without. */
  series(deal: number, card?: number): Series {
    const { match, opponents, cards } = this.spec;
    const gifts = card === undefined ? [] : [{ card: cards[card]?.id ?? '', seat: this.seat(deal) }];
    const key = JSON.stringify(gifts);
    const give = [...(match.give ?? []), ...gifts];
    const series = this.#series.get(key) ?? seriesOf(this.registry, match, { opponents, give, starter: 'first' });
    this.#series.set(key, series);
    return series;
  }
}
