import { wasUsed } from '../balance/gift.js';
import { WHOLE, countTable } from '../balance/measure.js';
import type { ShareSums, TableSums } from '../balance/measure.js';
import { noMoments, observe } from '../statistics/estimate.js';
import type { Moments } from '../statistics/estimate.js';
import { givenCard, rolesOf } from './read-game.js';
import type { Seated } from './seating.js';

/** How the seats that were given one card fared. */
export interface GiftSums extends ShareSums {
  readonly turns: Moments;
  used: number;
}

/** Games in which every seat has a drawn general, and most have a drawn card more. Each is a sample of them all. */
export interface Survey extends TableSums {
  decisions: number;
  /** How many seats won each game. */
  readonly winners: Moments;
  /** By id. The seats that were given nothing are under the empty id. */
  readonly cards: Record<string, GiftSums>;
}

/** A survey of no games. */
export function noSurvey(seats: number): Survey {
  const wins = Array.from({ length: seats }, () => 0);
  return { decisions: 0, turns: noMoments(), winners: noMoments(), wins, roles: {}, generals: {}, cards: {} };
}

/** Adds a game that has ended by the rules. */
export function countSurvey(survey: Survey, { match, generals, gifts }: Seated): void {
  const winners = match.outcome?.winners ?? [];
  survey.decisions += match.decisions;
  observe(survey.winners, winners.length);
  countTable(survey, match, ['roles']);
  for (const [seat, role] of rolesOf(match).entries()) {
    const count = ({ share, roles }: ShareSums): void => {
      observe(share, winners.includes(seat) ? WHOLE : 0);
      if (role) roles[role] = (roles[role] ?? 0) + 1;
    };
    const [general, gift = ''] = [generals[seat], gifts[seat]];
    if (general) count((survey.generals[general] ??= { share: noMoments(), roles: {} }));
    const card = (survey.cards[gift] ??= { share: noMoments(), roles: {}, turns: noMoments(), used: 0 });
    count(card);
    observe(card.turns, match.turns);
    if (gift && wasUsed(match, seat, givenCard(match, seat, gift))) card.used++;
  }
}
