import { WHOLE } from '../balance/measure.js';
import type { ShareSums } from '../balance/measure.js';
import { rangeOf } from '../balance/range.js';
import type { Ranges } from '../balance/range.js';
import { parOfRoles } from '../balance/worth.js';
import { boundedMean, plainMean } from '../statistics/estimate.js';
import type { Mean } from '../statistics/estimate.js';
import { less } from '../statistics/rounds.js';
import type { Subject } from './plan.js';
import type { Survey } from './survey.js';

/** A card or general of a survey, with the change that it makes in a seat's chance to win. */
export interface Member {
  readonly id: string;
  readonly games: number;
  readonly change: Mean;
}

/** The cards or the generals that a subject is ranked among. */
export interface Field {
  readonly members: readonly Member[];
  readonly ranges: Ranges | null;
}

/** The chance to win of a seat with a drawn general. Every game has winners, so few games settle it. */
export function parOf({ winners }: Survey, seats: number): Mean {
  const { value, error } = plainMean(winners);
  return { value: value / seats, centre: value / seats, error: winners.count ? error / seats : 1 };
}

/** The cards or generals of a survey, but for those on trial. */
export function fieldOf(survey: Survey, kind: Subject['kind'], subjects: readonly Subject[]): Field {
  const rolesPar = parOfRoles(survey);
  const abovePar = (sums: ShareSums): Mean => {
    const { value, error } = boundedMean(sums.share, 0, WHOLE, 1);
    const change = value / WHOLE - rolesPar(sums);
    // The padding gives the spread, but adds no games.
    return { value: change, centre: change, error: (error / WHOLE) * Math.sqrt(1 + 2 / sums.share.count) };
  };
  const ungifted = survey.cards[''];
  const base = kind === 'card' && ungifted ? abovePar(ungifted) : { value: 0, centre: 0, error: 0 };
  const members = Object.entries<ShareSums>(kind === 'card' ? survey.cards : survey.generals)
    .filter(([id]) => id)
    .filter(([id]) => !subjects.some((subject) => subject.kind === kind && subject.id === id))
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([id, sums]) => ({ id, games: sums.share.count, change: less(abovePar(sums), base) }));
  const variance = members.reduce((sum, { change }) => sum + change.error ** 2, 0) / members.length;
  // Every card is held against the same seats with no card, and so shares their luck.
  return { members, ranges: rangeOf([members.map(({ change }) => change)], base.error ** 2 / variance) };
}
