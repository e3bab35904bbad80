import type { Tally, WinCount } from '@peachgarden/engine';
import { NONE } from '../table/face.js';
import type { State } from '../table/state.js';

function countGame(counts: Record<string, WinCount>, id: string | undefined, won: boolean): void {
  if (id === undefined) return;
  const count = (counts[id] ??= { games: 0, wins: 0 });
  count.games++;
  if (won) count.wins++;
}

/** Adds a finished game to running counts. */
export function tally(state: State, into: Tally): void {
  const { counts } = state;
  for (let counter = 0; counter < counts.length; counter++) {
    const times = counts[counter];
    const counted = state.book.counters[counter];
    if (!times || !counted || counted.of === 'mark') continue;
    const totals = counted.of === 'card' ? into.cardsUsed : into.skillsUsed;
    totals[counted.id] = (totals[counted.id] ?? 0) + times;
  }
  for (const seat of state.seats) {
    const won = state.result?.winners.includes(seat.index) ?? false;
    countGame(into.roles, seat.role, won);
    countGame(into.generals, seat.player?.id, won);
    for (const { id } of state.lineUps[seat.index]?.entered.slice(0, -1) ?? NONE) countGame(into.generals, id, won);
  }
}
