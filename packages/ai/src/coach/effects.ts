import type { Position, SeatView, TableView } from '@peachgarden/engine';

/** A world as the advised seat sees it. */
export interface Sight {
  readonly seats: readonly SeatView[];
  readonly winners: readonly number[];
}

/** Something that a choice can bring about for one seat. */
export interface Effect {
  /** Its text is under `coach.you.ID` and `coach.other.ID`. */
  readonly id: string;
  /** How good it is for that seat. It only decides which effect is told. */
  readonly worth: number;
  holds(before: Sight, after: Sight, seat: number, advised: number): boolean;
}

export function sightOf(world: Position, seat: number): Sight {
  return { seats: (world.view(seat) as TableView).seats, winners: world.result?.winners ?? [] };
}

const at = ({ seats }: Sight, seat: number): SeatView => seats[seat] as SeatView;
const cards = ({ hand, equipment }: SeatView): number => hand.size + equipment.length;

/** A number about a living seat goes up, or down. */
function change(id: string, worth: number, sign: number, measure: (seat: SeatView) => number): Effect {
  return {
    id,
    worth,
    holds: (before, after, seat) =>
      at(after, seat).alive && Math.sign(measure(at(after, seat)) - measure(at(before, seat))) === sign,
  };
}

function reaches(sight: Sight, from: number, to: number): boolean {
  const { distances, range } = at(sight, from);
  return (distances[to] ?? 0) <= range;
}

const EFFECTS: readonly Effect[] = [
  { id: 'wins', worth: 40, holds: (_, after, seat, advised) => seat === advised && after.winners.includes(seat) },
  { id: 'dies', worth: -12, holds: (before, after, seat) => at(before, seat).alive && !at(after, seat).alive },
  { id: 'hurt', worth: -3, holds: (before, after, seat) => at(after, seat).hp < at(before, seat).hp },
  change('heals', 3, 1, ({ hp }) => hp),
  change('delayed', -2, 1, ({ judgements }) => judgements.length),
  change('freed', 2, -1, ({ judgements }) => judgements.length),
  change('gains', 1.2, 1, cards),
  change('loses', -1, -1, cards),
  {
    id: 'reached',
    worth: -0.8,
    holds: (before, after, seat, advised) =>
      at(after, seat).alive && !reaches(before, advised, seat) && reaches(after, advised, seat),
  },
  {
    id: 'evaded',
    worth: -0.8,
    holds: (before, after, seat, advised) =>
      at(after, seat).alive && reaches(before, seat, advised) && !reaches(after, seat, advised),
  },
];

/** Every effect on every seat. */
export function effectsAt({ seats }: Sight): { readonly effect: Effect; readonly seat: number }[] {
  return seats.flatMap(({ alive }, seat) => (alive ? EFFECTS.map((effect) => ({ effect, seat })) : []));
}
