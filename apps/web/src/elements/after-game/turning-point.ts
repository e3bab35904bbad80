import type { Review } from '@peachgarden/ai/coach';
import type { SeenEvent } from '@peachgarden/engine';

const MOST_LINES = 4;
const PLAYS: readonly SeenEvent['type'][] = ['uses', 'equips', 'activates'];
const CONSEQUENCES: readonly SeenEvent['type'][] = ['dies', 'damage', 'hits', 'recovers', 'takes', 'strips'];

/** The play that did most for those who won. */
export interface TurningPoint {
  /** The step of the replay at which it has just been made. */
  readonly step: number;
  readonly turn: number;
  /** The winners' chance, from 0 to 1. */
  readonly before: number;
  readonly after: number;
  /** The play, and the chief things that came of it. */
  readonly lines: readonly SeenEvent[];
}

/** The last play ends the game whatever came before, so it counts only if no other helped. A tie has no turning point. */
export function turningPoint(
  { sides, points }: Pick<Review, 'sides' | 'points'>,
  log: readonly SeenEvent[],
  winners: readonly number[],
): TurningPoint | undefined {
  const side = sides.findIndex(({ seats }) => seats.some((seat) => winners.includes(seat)));
  const plays = points.flatMap((from, index): (TurningPoint & { readonly last: boolean })[] => {
    const to = points[index + 1];
    const [before = 0, after = 0] = [from.chances[side], to?.chances[side]];
    const [play, ...rest] = log.slice(from.events, to?.events);
    if (after <= before || !play || !PLAYS.includes(play.type)) return [];
    const chief = CONSEQUENCES.flatMap((type) => rest.filter((event) => event.type === type)).slice(0, MOST_LINES - 1);
    // A skill that makes a card is told first, and the card then says who was aimed at.
    const made = play.type === 'activates' && rest[0]?.type === 'uses' ? rest[0] : play;
    const lines = [made, ...rest.filter((event) => chief.includes(event))];
    const turn = log.slice(0, from.events).findLast((event) => event.type === 'turn');
    const number = turn?.type === 'turn' ? turn.number : 1;
    return [{ step: from.choices + 1, turn: number, before, after, lines, last: index === points.length - 2 }];
  });
  const gain = ({ before, after, last }: (typeof plays)[number]): number => (last ? 0 : after - before);
  return plays.sort((a, b) => gain(b) - gain(a))[0];
}
