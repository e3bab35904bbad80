import { HUMAN, PASS, blame, onlyPass, resumeMatch } from '@peachgarden/engine';
import type { Action, Game, Match, Registry, ResumeOptions } from '@peachgarden/engine';
import type { SavedRound } from './save.js';

const USUAL_RIVAL = 'normal';

/** The opponent that plays a game unless another is chosen. */
export function rivalOf({ opponents }: Registry, { rival }: Game): string {
  const ids = opponents.map(({ id }) => id);
  return [rival, USUAL_RIVAL, ids[0]].find((id) => id && ids.includes(id)) ?? HUMAN;
}

/** The true match, with what its record leaves out. It takes only whole choices. */
export class Round {
  #passes = 0;

  constructor(readonly match: Match) {}

  /** Throws `InputError` if its choices do not fit the rules. */
  static restore(registry: Registry, { record, passes, streams }: SavedRound, options: ResumeOptions): Round {
    // Without events, a replay stops at the last choice and leaves the lone passes to be counted out here.
    const played = record.outcome ? record : { ...record, events: [] };
    const round = new Round(resumeMatch(registry, played, { ...options, live: true }));
    while (round.#passes < passes && round.forced) round.play([PASS]);
    round.match.streams = streams;
    return round;
  }

  get saved(): SavedRound {
    return { record: this.match.record(), passes: this.#passes, streams: this.match.streams };
  }

  /** Whether the seat to move can only pass. */
  get forced(): boolean {
    return onlyPass(this.match.actions());
  }

  play(picks: readonly Action[]): void {
    this.#passes = this.forced ? this.#passes + 1 : 0;
    for (const pick of picks) this.match.apply(pick);
  }

  /** Has the seated bot, or else the opponent that is named, make the open choice. */
  async playBot(timeLimit: () => number | undefined, opponent?: string): Promise<void> {
    const { match } = this;
    if (this.forced) return this.play([PASS]);
    this.#passes = 0;
    try {
      do {
        match.timeLimit = timeLimit();
        if (opponent) match.apply(await match.suggest(opponent));
        else await match.step();
      } while (match.drafted && !match.outcome);
    } catch (error) {
      this.fail(opponent ?? '', error);
    }
  }

  /** Ends the match for an exception, in the name of the plugin that it blames or else of this one. */
  fail(plugin: string, error: unknown): void {
    const fault = blame(plugin, error);
    this.match.abort(fault.plugin, fault);
  }

  /** Stops its bots, for a round that will not be shown any more. */
  abandon(): void {
    this.match.abort('', 'abandoned');
  }
}
