import { HUMAN, PASS, Series, newLongSeed, onlyPass, parseCardName } from '@peachgarden/engine';
import type { MatchRecord, Message, Outcome, Position, Registry, View, Viewer } from '@peachgarden/engine';
import { Asks } from './asks.js';
import type { OpenAsk } from './asks.js';
import type { TableOptions } from './options.js';
import type { Moment } from './pace.js';
import { Round, rivalOf } from './round.js';
import type { Person, SavedRound, TableSave } from './save.js';

/** The round as people have been shown it. The true match may be ahead, while the bots' next move waits for its time. */
interface Shown extends Moment {
  readonly position: Pick<Position, 'view' | 'toMove'>;
  readonly round: SavedRound;
  readonly lines: number;
  readonly outcome: Outcome | undefined;
}

function countDeck({ deck, give = [] }: MatchRecord): Record<string, number> | undefined {
  if (!deck) return undefined;
  const counts = new Map<string, number>();
  for (const id of [...deck.map((name) => parseCardName(name)?.id ?? name), ...give.map(({ card }) => card)])
    counts.set(id, (counts.get(id) ?? 0) + 1);
  return Object.fromEntries(counts);
}

/** One round with people at it, rebuilt from a save: what is shown, who is asked, and how the bots play on. No timers. */
export class Play {
  readonly series: Series;
  readonly round: Round;
  readonly secrets: boolean;
  readonly persons: readonly Person[];
  /** How many of each card there are, by id. */
  readonly deck: Readonly<Record<string, number>> | undefined;
  shown!: Shown;
  asks!: Asks;
  /** Only one person could learn anything from a pause, so nobody need be asked what they cannot answer. */
  alone = false;

  constructor(
    readonly registry: Registry,
    readonly start: TableSave,
    readonly options: TableOptions,
  ) {
    const { config, progress, round, people, asks } = start;
    const { readFile } = options;
    this.series = new Series(registry, { ...config, progress, readFile, live: true });
    const { opponents } = this.series;
    this.round = round
      ? Round.restore(registry, round, { opponents, readFile })
      : new Round(this.series.next(options.secretSeeds ? newLongSeed() : undefined));
    this.secrets = this.round.match.secrets;
    this.persons = opponents.map((_, seat) => ({ asked: 0, timeouts: 0, away: false, marks: {}, ...people[seat] }));
    this.show(asks);
    this.deck = countDeck(this.shown.round.record);
  }

  /** The seats that belong to people. */
  get people(): number[] {
    const { opponents } = this.series;
    return [...opponents.keys()].filter((seat) => opponents[seat] === HUMAN);
  }

  /** The opponent that chooses for someone who is away or out of time. */
  get standIn(): string {
    return rivalOf(this.registry, this.series.game);
  }

  get saved(): Pick<TableSave, 'round' | 'scored' | 'asks' | 'people'> {
    return {
      round: this.shown.round,
      scored: this.shown.outcome && this.series.progress,
      asks: this.asks.all.map(({ seat, id, picks, waited }) => ({ seat, id, picks, waited })),
      people: this.persons.map((person) => ({ ...person })),
    };
  }

  /** The finished rounds, this one included. */
  get finished(): readonly { readonly round: number; readonly record: MatchRecord }[] {
    const { earlier, progress } = this.start;
    const { outcome, round } = this.shown;
    return outcome ? [...earlier, { round: progress.scoreboard.games, record: round.record }] : earlier;
  }

  /** How many choices an undo would keep; negative if there can be none. */
  get undoPoint(): number {
    const { people } = this;
    const { choices } = this.shown.round.record;
    return this.secrets ? -1 : choices.findLastIndex(({ seat }) => !people.length || people.includes(seat));
  }

  person(seat: number): Person {
    return this.persons[seat] as Person;
  }

  /** Gives an ask a new id, which no other seat's has. */
  renew(ask: OpenAsk): void {
    ask.id = ++this.person(ask.seat).asked * this.persons.length + ask.seat;
  }

  /** The shown table, with nobody's prompt. */
  view(viewer: Viewer): View {
    const view = this.shown.position.view(viewer);
    if (view.shape === 'table') delete (view as { prompt?: unknown }).prompt;
    return view;
  }

  log(viewer: Viewer, from: number): Message[] {
    return this.round.match.events(viewer, from).slice(0, this.shown.lines - from);
  }

  /** Makes the true match the shown one, and asks whoever it waits for. `saved` asks go on from where they were. */
  show(saved: TableSave['asks'] = []): void {
    const scored = this.shown?.outcome;
    try {
      this.#look(saved);
    } catch (error) {
      this.round.fail(this.series.game.id, error);
      this.#look([]);
    }
    if (this.shown.outcome && !scored) this.series.score(this.round.match);
  }

  /**
   * Gives the rules the held answers and lets bots play, until there is a line to show or a person to ask. Those are
   * public facts, so the number of moments says nothing of who could have responded. While `hurry` holds it goes past
   * lines too. True if anything but people's own answers was played.
   */
  async playOn(timeLimit: () => number | undefined, hurry: () => boolean): Promise<boolean> {
    const { round, asks, shown } = this;
    const { match } = round;
    let unprompted = false;
    while (!match.outcome) {
      const answer = asks.take(match);
      if (answer) {
        round.play(answer);
        continue;
      }
      const news = this.secrets ? match.events('public', shown.lines).length > 0 : unprompted;
      if (news && !asks.held(match).length && !hurry()) break;
      const seat = match.toMove;
      if (!this.#present().includes(seat))
        await round.playBot(timeLimit, this.person(seat).away ? this.standIn : undefined);
      else if (this.#passesUnasked(seat, match)) round.play([PASS]);
      else break;
      unprompted = true;
    }
    return unprompted;
  }

  #present(): number[] {
    return this.people.filter((seat) => !this.person(seat).away);
  }

  #look(saved: TableSave['asks']): void {
    const { match } = this.round;
    const { secrets, people, options } = this;
    const { outcome, quiet } = match;
    const before = this.shown?.lines ?? 0;
    const news = match.events('public', before);
    // A match that a fault has ended cannot be forked, and one that has ended need not be.
    const position = outcome ? match : match.fork();
    const muting = this.persons.some(({ muted }) => muted !== undefined);
    const view = !outcome && secrets && (muting || options.shared) ? position.view('public') : undefined;
    const table = view?.shape === 'table' ? view : undefined;
    // A card of the same name may be used again in the same turn, and is then a new question.
    if (table && !table.resolving.length) for (const person of this.persons) delete person.muted;
    const living = people.filter((seat) => !options.shared || (table?.seats[seat]?.alive ?? true));
    this.alone = living.length < 2 && !options.responses;

    const asked = this.#present().filter((seat) => options.responses !== 'open' || seat === match.toMove);
    this.asks = new Asks(match, asked, ({ seat, position }) => !this.#passesUnasked(seat, position));
    for (const ask of this.asks.all) {
      const was = saved.find(({ seat }) => seat === ask.seat);
      if (was) ask.resume(was);
      if (!ask.id) this.renew(ask);
    }
    const guarded = secrets && people.length > 0;
    this.shown = {
      position,
      round: this.round.saved,
      lines: before + news.length,
      outcome,
      secrets,
      guarded,
      quiet,
      news,
    };
  }

  /** A person's own play phase always waits for them, so that they see what they drew. */
  #passesUnasked(seat: number, at: Pick<Position, 'actions' | 'quiet' | 'view'>): boolean {
    if (this.options.responses === 'open' && onlyPass(at.actions())) return true;
    if (!this.secrets || at.quiet || !at.actions().includes(PASS)) return false;
    if (this.alone && onlyPass(at.actions())) return true;
    const { muted } = this.person(seat);
    return muted !== undefined && muted === topicOf(at.view(seat));
  }
}

/** What "pass for this whole card" would cover. */
export function topicOf(view: View): string | undefined {
  return view.shape === 'table' ? view.prompt?.topic : undefined;
}
