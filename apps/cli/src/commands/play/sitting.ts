import { HUMAN, PASS, Series, resumeMatch, stringifyRecord } from '@peachgarden/engine';
import type { Match, PluginError, PromptView, Registry, SeriesConfig, View, Viewer } from '@peachgarden/engine';
import { holdsPlayedGame, numbered, writeNew, writeOutput } from '../../frame/outputs.js';
import { saveFault } from '../../match/records.js';

/** Milliseconds of thought. With secrets it must fit inside a pause, or the pause would tell who had a choice. */
const TIME_LIMIT = { secret: 250, open: 5000 };

/** What a sitting needs beside the set-up of its matches. */
export interface SittingOptions {
  /** Seats a person first and this opponent everywhere else, whatever the set-up names. */
  readonly rival?: string;
  /** Someone is waiting at a screen, so opponents are held to a time limit. */
  readonly timed?: boolean;
  readonly record?: string;
}

/** One person's private notes on one round. */
interface Notes {
  readonly suspects: Map<number, string>;
  muted?: string;
}

/** Rounds of one game with people at the table: the score, who may look, their notes, and the records. */
export class Sitting {
  series: Series;
  match: Match;
  /** The number of the round, from 0. */
  round = 0;
  /** The person who has the screen. In a game with secrets nobody does, until one of several has taken it. */
  holder: number | undefined;
  /** Whether seats know different things. */
  readonly secrets: boolean;
  /** The seats that people play. */
  readonly people: readonly number[];
  /** The files written so far, one for each round. */
  readonly saved: string[] = [];
  readonly faults: { readonly fault: PluginError; readonly record: string }[] = [];
  readonly #notes = new Map<Viewer, Notes>();
  #config: SeriesConfig;

  constructor(
    readonly registry: Registry,
    config: SeriesConfig,
    private readonly options: SittingOptions = {},
  ) {
    const { rival, timed } = options;
    const trial = new Series(registry, config);
    const opponents = rival ? trial.seats.map((_, seat) => (seat ? rival : HUMAN)) : config.opponents;
    this.secrets = trial.next().fork().imagine !== undefined;
    const timeLimit = timed ? TIME_LIMIT[this.secrets ? 'secret' : 'open'] : undefined;
    this.#config = { ...config, seed: trial.seed, opponents, timeLimit, live: true };
    this.series = new Series(registry, this.#config);
    this.people = this.series.opponents.flatMap((opponent, seat) => (opponent === HUMAN ? seat : []));
    this.match = this.#deal();
  }

  /** Whose eyes the game is shown through. Every card is open once it is over, or if nobody plays. */
  get viewer(): Viewer {
    return this.match.outcome || !this.people.length ? 'all' : (this.holder ?? 'public');
  }

  /** The roles that the holder has noted against seats. */
  get suspects(): Map<number, string> {
    return this.#notesOf(this.viewer).suspects;
  }

  /** The people who are still in the game. */
  get living(): number[] {
    const view = this.match.view('public');
    return this.people.filter((seat) => view.shape !== 'table' || view.seats[seat]?.alive);
  }

  /** Whether the seat to move has asked to hear no more of what it is being asked about. */
  get muted(): boolean {
    const { muted } = this.#notesOf(this.match.toMove);
    return muted !== undefined && muted === this.#prompt()?.topic && this.match.actions().includes(PASS);
  }

  /** Whether the open prompt can be passed for good with `mute`. */
  get canMute(): boolean {
    return this.#prompt()?.topic !== undefined && this.match.actions().includes(PASS);
  }

  /** Gives the opponent to move no more than this long, if its time is limited and a wait could tell a person something. */
  allow(milliseconds: number): void {
    const { timeLimit } = this.#config;
    if (timeLimit === undefined || !this.secrets) return;
    this.match.timeLimit = this.living.length ? Math.min(timeLimit, milliseconds) : timeLimit;
  }

  /** What the viewer sees now. */
  view(): View {
    return this.match.view(this.viewer);
  }

  /** Passes the open prompt, and every later one about the same card. */
  mute(): void {
    this.#notesOf(this.match.toMove).muted = this.#prompt()?.topic;
    this.match.apply(PASS);
  }

  /** Puts another opponent in every seat that no person plays, from this very move. */
  changeRival(rival: string): void {
    const opponents = this.series.opponents.map((opponent) => (opponent === HUMAN ? HUMAN : rival));
    this.#config = { ...this.#config, opponents };
    this.series = new Series(this.registry, { ...this.#config, progress: this.series.progress });
    const { live, timeLimit } = this.#config;
    if (!this.match.outcome)
      this.match = resumeMatch(this.registry, this.match.record(), { opponents, live, timeLimit });
  }

  /** Scores and saves the round that has just ended. */
  finishRound(): void {
    const { series, match, round } = this;
    series.score(match);
    this.save();
    if (!match.fault) return;
    const record = this.saved[round] ?? saveFault({ game: series.game.id, seed: series.seed }, match, round);
    this.faults.push({ fault: match.fault, record });
  }

  /** Deals the next round. */
  nextRound(): void {
    this.round++;
    this.match = this.#deal();
  }

  /** Writes the round as it stands. The first goes to the named file, unless that holds a game. Others take a free number. */
  save(): void {
    const { record } = this.options;
    if (record === undefined) return;
    const text = stringifyRecord(this.match.record());
    let path = this.saved[this.round] ?? (this.round === 0 && !holdsPlayedGame(record) ? record : undefined);
    if (path !== undefined) writeOutput(path, text);
    for (let number = Math.max(1, this.round); path === undefined; number++) {
      if (writeNew(numbered(record, number), text)) path = numbered(record, number);
    }
    this.saved[this.round] = path;
  }

  #deal(): Match {
    this.#notes.clear();
    this.holder = this.people.length === 1 ? this.people[0] : undefined;
    return this.series.next();
  }

  #prompt(): PromptView | undefined {
    const view = this.match.view(this.match.toMove);
    return view.shape === 'table' ? view.prompt : undefined;
  }

  #notesOf(viewer: Viewer): Notes {
    const notes = this.#notes.get(viewer) ?? { suspects: new Map<number, string>() };
    this.#notes.set(viewer, notes);
    return notes;
  }
}
