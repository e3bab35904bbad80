import type { Registry } from '@peachgarden/engine';
import type { MatchSpec } from '../jobs/match-spec.js';
import figures from './shipped.json' with { type: 'json' };
import type { Survey } from './survey.js';
import type { Table } from './table.js';

/** A deck in which a larger share of the cards is new plays too differently for the shipped figures. */
const MAX_NEW_SHARE = 0.05;

/** The figures of the built-in cards and generals at one table, as `npm run figures` wrote them. */
export interface Shipped {
  readonly game: string;
  readonly options: Readonly<Record<string, unknown>>;
  readonly opponent: string;
  readonly seed: number;
  readonly table: Table;
  readonly survey: Survey;
  /** What the first few games came to. If they now come to anything else, the figures are stale. */
  readonly check: { readonly games: number; readonly decisions: number; readonly wins: readonly number[] };
}

/** Why no shipped figures were used: none exist for the table or the opponents, or the plugins have changed too much. */
export type Unshipped = 'table' | 'opponents' | 'deck' | 'replaced';

/** Every shipped table. */
export const SHIPPED = figures as unknown as readonly Shipped[];

/** How many cards of a deck are not in a shipped one, and the other way round. */
export function deckChange({ deck = {} }: Table, { table }: Shipped): number {
  const ids = [...new Set([...Object.keys(deck), ...Object.keys(table.deck ?? {})])];
  return ids.reduce((sum, id) => sum + Math.abs((deck[id] ?? 0) - (table.deck?.[id] ?? 0)), 0);
}

/** The shipped figures that hold for a match, or why there are none. The generals on trial may replace built-in ones. */
export function shippedFor(
  registry: Registry,
  { game, give, pool }: MatchSpec,
  table: Table,
  opponents: readonly string[],
  generals: readonly string[],
): Shipped | Unshipped {
  const alike = SHIPPED.filter(
    (shipped) =>
      shipped.game === game &&
      shipped.table.seats === table.seats &&
      shipped.table.pool.every((id) => table.pool.includes(id)) &&
      // A shipped table's own options set only its size.
      Object.keys(table.options).every((name) => Object.hasOwn(shipped.options, name)),
  );
  if (!alike.length || give?.length || pool) return 'table';
  const shipped = alike.find(({ opponent }) => opponents.every((name) => name === opponent));
  if (!shipped) return 'opponents';
  const { deck = {}, pool: dealt } = shipped.table;
  const inPlay = [
    registry.game(game),
    registry.opponent(shipped.opponent.split(':')[0] as string),
    ...registry.cards.filter(({ id }) => Object.hasOwn(deck, id)),
    ...registry.players.filter(({ id }) => dealt.includes(id) && !generals.includes(id)),
  ];
  if (inPlay.some(({ replaces }) => replaces)) return 'replaced';
  const size = Object.values(deck).reduce((sum, copies) => sum + copies, 0);
  return deckChange(table, shipped) > MAX_NEW_SHARE * size ? 'deck' : shipped;
}
