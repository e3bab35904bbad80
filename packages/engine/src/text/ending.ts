import type { Outcome } from '../match/outcome.js';
import type { TableView } from '../position/table-view.js';
import type { View } from '../position/view.js';
import type { Message, Param } from './message.js';
import type { Translator } from './translator.js';

/** A match, as any viewer has it. */
interface Played {
  readonly view: View;
  readonly outcome?: Outcome | undefined;
  /** The log, or its last lines. */
  readonly log: readonly Message[];
}

const named = ({ seats }: View, seat: number): Param => ({ seat, name: seats[seat]?.name ?? seat });

function tableEnding(words: Translator, view: TableView, winners: readonly number[]): Message | undefined {
  const roles = [...new Set(winners.flatMap((seat) => view.seats[seat]?.role ?? []))];
  const worded = roles.find((role) => words.has(`role.${role}.won`));
  const losers = view.seats.flatMap((_, seat) => (winners.includes(seat) ? [] : [seat]));
  const fallen = losers.filter((seat) => !view.seats[seat]?.alive).map((seat) => named(view, seat));
  if (worded) return { key: `role.${worded}.won` };
  if (fallen.length === 0) return undefined;
  const why = { key: fallen.length < losers.length ? 'ending.fallen' : 'ending.none-left', params: { fallen } };
  const side = roles.map((role) => ({ key: `role.${role}.name` }));
  return side.length ? { key: 'ending.side', params: { side, why } } : why;
}

/**
 * Which side won at a card table and why, or why nobody did; or who forfeited any game. It is no event, since a stored
 * record must go on giving the events that it holds.
 */
export function ending(words: Translator, { view, outcome, log }: Played): Message | undefined {
  if (!outcome || outcome.aborted) return undefined;
  const { winners, forfeit } = outcome;
  if (forfeit) return { key: 'ending.forfeit', params: { seat: named(view, forfeit.seat) } };
  if (view.shape !== 'table') return undefined;
  return winners.length
    ? tableEnding(words, view, winners)
    : log.findLast(({ key }) => key.startsWith('rules.out-of-'));
}
