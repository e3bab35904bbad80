import { HUMAN, PASS, PluginError, Series, applyChoice, onlyPass, stringifyRecord } from '@peachgarden/engine';
import type { Action, Match, Registry, SeriesProgress } from '@peachgarden/engine';
import type { Frame } from '../protocol.js';
import { configOf, hasSecrets } from './configure.js';
import type { Dealt } from './configure.js';
import { editions } from './edition.js';
import type { Round } from './save.js';

/** The longest that an opponent may think about one pick. */
const THINKING_MS = { open: 2000, secrets: 250 };

/** Of the time that is left in a pause, the share that one pick may use, since more may follow. */
const SHARE = 2 / 3;

/** Makes the passes that leave no choice. */
export function skipPasses(match: Match): Match {
  while (!match.drafted && onlyPass(match.actions())) match.apply(PASS);
  return match;
}

/** Makes a round's choices again in a freshly dealt match. */
export function retrace(match: Match, { choices, outcome }: Pick<Round, 'choices' | 'outcome'>): Match {
  choices.forEach((choice, index) => applyChoice(match, choice, index + 1));
  if (!outcome) return match;
  skipPasses(match);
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
    private readonly registry: Registry,
    readonly setup: Frame['setup'],
    progress?: SeriesProgress,
    dealt?: Dealt,
  ) {
    const config = configOf(setup, dealt);
    this.secrets = hasSecrets(new Series(registry, config));
    this.series = new Series(registry, {
      ...config,
      progress,
    });
    this.progress = this.series.progress;
    this.match = this.series.next();
  }

  /** Deals a round again, and makes its choices and then the picks of its tail. Throws if they do not fit the rules. */
  static resume(
    registry: Registry,
    setup: Frame['setup'],
    progress: SeriesProgress,
    round: Round,
    tail: readonly Action[] = [],
  ): Play {
    const play = new Play(registry, setup, progress, round);
    if (!retrace(play.match, round).outcome) for (const action of tail) play.apply(action);
    return play;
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
    const { choices, outcome, first, deck, pool } = this.match.record();
    const round = this.progress.scoreboard.games;
    return { round, first, choices, outcome, deck: this.setup.deck ? undefined : deck, pool };
  }

  /** The round as it is stored. */
  get kept(): Round {
    return editions.has(this.registry) ? { ...this.round, record: stringifyRecord(this.match.record()) } : this.round;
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

  /** Has the seated bot, or a stand-in, make one whole choice. One that is not ready by `due` gives its best so far. */
  async step(due = Infinity, standIn?: string): Promise<void> {
    const { match } = this;
    if (this.forced) return this.apply(PASS);
    const most = THINKING_MS[this.secrets ? 'secrets' : 'open'];
    const id = standIn && this.registry.opponent(standIn).id;
    do {
      match.timeLimit = Math.max(1, Math.min(most, SHARE * (due - performance.now())));
      if (id) await this.#follow(id);
      else await match.step();
    } while (match.drafted && !match.outcome);
    this.tail.length = 0;
  }

  /** Adds the round to the score, if it has ended and is not there yet. */
  score(): void {
    if (!this.match.outcome || this.#scored) return;
    this.series.score(this.match);
    this.#scored = true;
  }

  async #follow(opponent: string): Promise<void> {
    try {
      this.match.apply(await this.match.suggest(opponent));
    } catch (error) {
      this.match.abort(error instanceof PluginError ? error.plugin : opponent, (error as Error).message);
    }
  }
}
