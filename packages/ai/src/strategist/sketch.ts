import { DONE, PASS } from '@peachgarden/engine';
import type { Action, Position } from '@peachgarden/engine';
import { spendsCard } from '../eager.js';
import type { Model } from '../learned/model.js';
import { unlikePicks } from '../search/unlike.js';
import { Calls } from './calls.js';
import { aimedAt } from './candidates.js';
import { TEMPO } from './resolver.js';
import type { Resolver } from './resolver.js';

/** A sketched turn tries no more plays than this. */
const MAX_TRIES = 16;

/** Finishes a drafted play with its first cards, aimed at the seats that come first in `order`. */
function complete(position: Position, order: readonly number[]): boolean {
  let aimed = false;
  while (position.drafted) {
    const actions = position.actions();
    const seats = aimedAt(actions);
    const seat = order.find((seat) => seats.includes(seat));
    const forced = seats.length > 0 && !actions.includes(DONE);
    if (seat === undefined && forced && !aimed) return false;
    aimed ||= seats.length > 0;
    const other = actions.includes(DONE) ? DONE : (actions[0] as Action);
    position.apply(seat === undefined ? other : `seat:${seat}`);
  }
  return true;
}

/**
 * Plays whole turns roughly, to see what comes of something that the evaluation cannot price. It tries each card or
 * skill on the weakest enemy and then on the weakest friend, and keeps a play if it turned out well.
 */
export class Sketch {
  constructor(
    private readonly model: Model,
    private readonly resolver: Resolver,
  ) {}

  /** Makes the plays of the seat to move, and stops before it would end its play. */
  plays(start: Position): Position {
    const { model, resolver } = this;
    const { toMove: seat, turns } = start;
    let value = resolver.value(start, seat, true);
    const weakest = [...model.sideOf.keys()].sort(
      (a, b) => (model.healths[a] as number) - (model.healths[b] as number),
    );
    const friends = weakest.filter((other) => model.sideOf[other] === model.sideOf[seat]);
    const enemies = weakest.filter((other) => !friends.includes(other));
    const tried = [PASS];
    let position = start;
    for (let tries = 0; tries < MAX_TRIES && position.toMove === seat && position.turns === turns; tries++) {
      const first = unlikePicks(position).find((action) => !tried.includes(action));
      if (first === undefined) break;
      tried.push(first);
      for (const order of [enemies, friends]) {
        const next = position.fork();
        next.apply(first);
        const open = next.drafted;
        if (!complete(next, order)) continue;
        resolver.settle(next, new Calls(position, [first]));
        if (resolver.value(next, seat, true, [{ seat, amount: TEMPO, cards: Number(spendsCard(first)) }]) > value) {
          [position, value] = [next, resolver.value(next, seat, true)];
          break;
        }
        if (!open) break;
      }
    }
    return position;
  }

  /** Ends the play of the seat to move, and plays on to the end of the play of turn number `last`. */
  turns(start: Position, last: number): Position {
    let position = start;
    for (let left = last - start.turns + 1; left > 0 && !position.result && position.turns < last; left--) {
      if (!position.actions().includes(PASS)) break;
      const calls = new Calls(position, [PASS]);
      if (position === start) position = start.fork();
      position.apply(PASS);
      this.resolver.settle(position, calls);
      if (position.traits?.play) position = this.plays(position);
    }
    return position;
  }
}
