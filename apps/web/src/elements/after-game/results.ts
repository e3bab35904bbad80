import type { SeenEvent } from '@peachgarden/engine';
import { KeptList } from '../../client/kept.js';
import type { Frame } from '../game/frame.js';

/** How one round at a card table went for this device's person. */
export interface Result {
  /** A fingerprint of the round. */
  readonly id: string;
  readonly game: string;
  readonly role?: string;
  readonly player?: string;
  readonly result: 'won' | 'lost' | 'drawn';
}

/** Some results, added up. */
export interface Total {
  readonly id: string;
  readonly played: number;
  readonly won: number;
}

export const results = new KeptList<Result>('results');

/** Made from public plays alone, so a reload, a second tab and a change of viewer all give the same. */
function fingerprint(log: readonly SeenEvent[]): string {
  const plays = log.map((event) => (event.type === 'uses' ? [event.by, event.card, event.targets] : event.type));
  let hash = 0n;
  for (const letter of JSON.stringify(plays))
    hash = BigInt.asUintN(64, (hash ^ BigInt(letter.charCodeAt(0))) * 0x100000001b3n);
  return hash.toString(36);
}

/** Counts a finished round, once. One that was watched, shared, laid out or stopped by a fault is nobody's result. */
export function keepResult({
  game,
  view,
  own,
  outcome,
  log,
}: Pick<Frame, 'game' | 'view' | 'own' | 'outcome' | 'log'>): void {
  if (own === undefined || !outcome || outcome.aborted || view.shape !== 'table' || game === 'position') return;
  const { role, player } = view.seats[own] ?? {};
  const result = outcome.winners.includes(own) ? 'won' : outcome.winners.length ? 'lost' : 'drawn';
  results.add({ id: `${fingerprint(log)}-${own}`, game, role, player, result });
}

/** The results of each role or general, the most played first. */
export function totalsBy(field: 'role' | 'player', all: readonly Result[]): Total[] {
  const ids = new Set(all.flatMap((each) => (typeof each[field] === 'string' ? [each[field]] : [])));
  const totals = [...ids].map((id) => {
    const own = all.filter((each) => each[field] === id);
    return { id, played: own.length, won: own.filter(({ result }) => result === 'won').length };
  });
  return totals.sort((a, b) => b.played - a.played || b.won - a.won);
}
