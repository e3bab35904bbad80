import { eventFor } from '../../position/events.js';
import type { Position } from '../../position/position.js';
import { Random } from '../../random/random.js';
import { livelyPick, shownTo } from './observe.js';
import type { Survey } from './survey.js';
import type { Trial } from './trial.js';
import { expectSameWorlds } from './twins.js';

const STEPS = 24;
const MAX_PAIRS = 40;

/**
 * Plays the openings of many deals with one script, looking for two that a seat cannot tell apart. Such twins owe
 * nothing to `imagine`, so they show whatever it keeps of the truth, future chance included.
 */
export class Openings {
  /** Each history that the seat has lived through, as a number, by the one before and what it saw next. */
  readonly #histories = new Map<string, number>();
  readonly #positions = new Map<number, Position>();
  readonly #script: number;
  #pairs = 0;

  constructor(
    private readonly seat: number,
    private readonly survey: Survey,
    private readonly random: Random,
  ) {
    this.#script = random.seed();
  }

  play(trial: Trial): void {
    const { seat, survey, random } = this;
    const { position, events } = trial.game;
    const script = new Random(this.#script);
    let history = -1;
    let news: unknown[] = events.map((event) => eventFor(event, seat));
    let compared = false;
    for (let step = 0; step < STEPS && position.actions().length; step++) {
      const key = JSON.stringify([history, news, position.toMove, shownTo(position, seat)]);
      history = this.#histories.get(key) ?? this.#histories.size;
      this.#histories.set(key, history);
      if (position.toMove === seat) {
        const twin = this.#positions.get(history);
        if (!twin) this.#positions.set(history, position.fork());
        // One pair a deal, at a random depth, so that the pairs are not all spent on the first few deals.
        else if (!compared && this.#pairs < MAX_PAIRS && random.below(2)) {
          compared = true;
          this.#pairs++;
          expectSameWorlds([position, twin], seat, trial.fixture.prepared.seats.length, random, 'deal');
          survey.deducible(position, twin);
        }
        if (random.below(3) === 0) survey.observe(position, random);
      }
      const pick = livelyPick(position.actions(), new Random(script.seed()));
      const own = position.toMove === seat ? [pick] : [];
      news = [...own, ...trial.apply(pick).map((event) => eventFor(event, seat))];
    }
  }
}
