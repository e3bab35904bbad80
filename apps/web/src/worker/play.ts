import { HUMAN, PASS, Series, applyChoice, onlyPass } from '@peachgarden/engine';
import type { Action, Match, Registry, SeriesProgress } from '@peachgarden/engine';
import type { Frame } from '../protocol.js';
import { configOf, hasSecrets } from './configure.js';
import type { Round } from './save.js';

/** How long an opponent may think. At a card table it must fit inside a pause, or the wait would tell something. */
const THINKING_MS = { open: 2000, secrets: 250 };

/** Makes a round's choices again in a freshly dealt match. */
export function retrace(match: Match, { choices, outcome }: Pick<Round, 'choices' | 'outcome'>): Match {
  choices.forEach((choice, index) => applyChoice(match, choice, index + 1));
  if (!outcome) return match;
  while (!match.drafted && onlyPass(match.actions())) match.apply(PASS);
  if (outcome.forfeit) match.forfeit(outcome.forfeit.seat, outcome.forfeit.reason, outcome.winners);
  if (outcome.aborted) match.abort(outcome.aborted.plugin, outcome.aborted.reason);
  return match;
}

/** One round in progress, with the series that it belongs to. It keeps what a record leaves out. */
export class Play {
  readonly series: Series;
  readonly match: Match;
  readonly secrets: boolean;
  /** The score before this round. */
  readonly progress: SeriesProgress;
  /** The picks since the last whole choice: lone passes, then a person's draft. */
  readonly tail: Action[] = [];
  #scored = false;

  constructor(
    registry: Registry,
    readonly setup: Frame['setup'],
    progress?: SeriesProgress,
  ) {
    const config = configOf(setup);
    this.secrets = hasSecrets(new Series(registry, config));
    this.series = new Series(registry, {
      ...config,
      progress,
      timeLimit: THINKING_MS[this.secrets ? 'secrets' : 'open'],
    });
    this.progress = this.series.progress;
    this.match = this.series.next();
  }

  /** The seats that people play. */
  get people(): number[] {
    return this.setup.opponents.flatMap((opponent, seat) => (opponent === HUMAN ? [seat] : []));
  }

  /** Whether the seat to move can only pass. */
  get forced(): boolean {
    return !this.match.drafted && onlyPass(this.match.actions());
  }

  get round(): Round {
    const { choices, outcome, first } = this.match.record();
    return { round: this.progress.scoreboard.games, first, choices, outcome };
  }

  apply(action: Action): void {
    const { forced } = this;
    this.match.apply(action);
    if (forced || this.match.drafted) this.tail.push(action);
    else this.tail.length = 0;
  }

  back(picks: number): void {
    for (let left = Math.min(picks, this.match.drafted); left > 0; left--) {
      this.match.back();
      this.tail.pop();
    }
  }

  /** Has the seated bot make one whole choice. */
  async step(): Promise<void> {
    if (this.forced) return this.apply(PASS);
    while ((await this.match.step()) && this.match.drafted);
    this.tail.length = 0;
  }

  /** Adds the round to the score, if it has ended and is not there yet. */
  score(): void {
    if (!this.match.outcome || this.#scored) return;
    this.series.score(this.match);
    this.#scored = true;
  }
}
