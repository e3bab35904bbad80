import { HUMAN, InputError, PASS, Series, stringifyRecord } from '@peachgarden/engine';
import type { Action, Outcome, PromptView, Registry, View, Viewer } from '@peachgarden/engine';
import type { Edit, Frame } from '../protocol.js';
import { configOf, settle } from './configure.js';
import { carryOn } from './edited.js';
import type { Carried } from './edited.js';
import { changedPacks, editions } from './edition.js';
import { Play, retrace } from './play.js';
import { SAVE_VERSION } from './save.js';
import type { Round, Save } from './save.js';

const KEPT_ROUNDS = 50;
const HURRY_MS = 300;

/** How many lines of whose log the page has. */
interface Sent {
  readonly viewer: Viewer;
  readonly lines: number;
}

/** A series as people play it on one device. It decides what the page may be shown, and when. */
export class Session {
  #play: Play;
  #earlier: readonly Round[] = [];
  #marks: Save['marks'] = {};
  /** The seat of the person who holds the device, or whose cards an onlooker sees. */
  #viewer: Viewer;
  /** By seat, the topic that it has chosen to pass on. */
  #muted = new Map<number, string | undefined>();
  #paused = false;
  #edit: Edit | undefined;
  #sent: Sent | undefined;
  /** Where the bots' last move began. */
  #before: (Pick<Save, 'current' | 'tail' | 'muted'> & { readonly sent: Sent | undefined }) | undefined;
  /** A move that was recalled. It is kept rather than made again, so that a pause does not change what the bots play. */
  #ahead: { readonly play: Play; readonly muted: Map<number, string | undefined> } | undefined;

  constructor(
    private readonly registry: Registry,
    setup: Frame['setup'],
    play = new Play(registry, setup),
  ) {
    this.#play = play;
    const { people } = play;
    this.#viewer = people.length > 1 ? 'public' : (people[0] ?? 'all');
  }

  /** Throws if the save does not fit the rules, unless that is because its packs have changed. */
  static restore(registry: Registry, save: Save): Session {
    const { setup, progress, current, tail } = save;
    const packs = save.edition ? changedPacks(save.edition, editions.get(registry)) : [];
    const { play, effect, filed }: Carried = packs.length
      ? carryOn(registry, save)
      : { play: Play.resume(registry, setup, progress, current, tail), effect: 'kept' };
    const session = new Session(registry, setup, play);
    session.#earlier = filed ? [...save.earlier, filed].slice(-KEPT_ROUNDS) : save.earlier;
    session.#paused = save.paused ?? false;
    // An editor may save twice, and the first news is the one that matters.
    session.#edit = packs.length && (effect !== 'kept' || !save.edit) ? { packs, effect } : save.edit;
    if (effect === 'kept') session.#muted = new Map(save.muted);
    if (effect === 'kept' || effect === 'undone') session.#marks = { ...save.marks };
    // Whoever opens the page again may not be the person who last held it.
    if (!play.people.length) session.#viewer = save.viewer;
    return session;
  }

  get play(): Play {
    return this.#play;
  }

  get save(): Save {
    const { setup, progress, kept: current, tail, match, series } = this.#play;
    this.#play.score();
    return {
      version: SAVE_VERSION,
      setup,
      progress,
      current,
      tail: [...tail],
      scored: match.outcome && series.progress,
      earlier: this.#earlier,
      viewer: this.#viewer,
      marks: this.#marks,
      muted: [...this.#muted],
      paused: this.#paused,
      edition: editions.get(this.registry) ?? {},
      edit: this.#edit,
    };
  }

  get waiting(): Frame['waiting'] {
    const { match, people, forced, secrets } = this.#play;
    if (match.outcome) return 'over';
    if (!people.includes(match.toMove)) return 'bot';
    if (!secrets) return 'person';
    const topic = this.#muted.get(match.toMove);
    if (topic !== undefined && topic === this.#prompt()?.topic && match.actions().includes(PASS)) return 'bot';
    // Alone, a person need not be asked what they cannot answer. In company, not asking would show what they lack.
    if (forced && people.length === 1 && match.prompt !== 'play') return 'bot';
    return this.#viewer === match.toMove ? 'person' : 'hand-over';
  }

  /** What to show now. Each frame carries the lines of the log that the one before did not. */
  frame(): Frame {
    const play = this.#play;
    const { match, series, secrets, setup } = play;
    play.score();
    this.#unmute();
    const { waiting } = this;
    const viewer = waiting === 'hand-over' ? 'public' : this.#viewer;
    const from = this.#sent?.viewer === viewer ? this.#sent.lines : 0;
    const events = match.events(viewer, from);
    this.#sent = { viewer, lines: from + events.length };
    const view = this.#view(viewer, waiting === 'person');
    const playing = view.seats.map(({ name }) => name);
    return {
      setup,
      viewer,
      waiting,
      secrets,
      view,
      log: { from, events },
      toMove: waiting === 'over' || (secrets && waiting === 'bot') ? undefined : match.toMove,
      actions: waiting === 'person' ? match.actions() : [],
      outcome: match.outcome,
      score: { seats: series.seats, playing, wins: [...series.scoreboard.wins], draws: series.scoreboard.draws },
      round: play.progress.scoreboard.games,
      rounds: this.#finished().map(({ round, outcome }) => ({ round, outcome: outcome as Outcome })),
      canUndo: !secrets && this.#undoPoint() >= 0,
      marks: this.#marks[viewer] ?? {},
      paused: this.#paused,
      edit: this.#edit,
    };
  }

  pick(action: Action | undefined, back: number): void {
    if (this.waiting !== 'person') throw new InputError('web.error.not-your-turn');
    this.#edit = undefined;
    this.#play.back(back);
    if (action !== undefined) this.#play.apply(action);
  }

  /** Stops only at what every seat sees, so the number of frames says nothing of who could have responded. */
  async advance(hurry: boolean, thinking = Infinity, standIn?: string): Promise<void> {
    const due = performance.now() + thinking;
    const { match, people, secrets, round, tail } = this.#play;
    const ahead = this.#ahead;
    this.#ahead = undefined;
    this.#before = { current: round, tail: [...tail], muted: [...this.#muted], sent: this.#sent };
    if (ahead && !standIn && !match.outcome) {
      [this.#play, this.#muted] = [ahead.play, ahead.muted];
      return;
    }
    const lines = match.events('public').length;
    const until = performance.now() + HURRY_MS;
    while (this.waiting === 'bot') {
      if (people.includes(match.toMove)) this.#play.apply(PASS);
      else await this.#play.step(due, standIn);
      this.#unmute();
      if (hurry ? performance.now() > until : !secrets || match.events('public', lines).length) break;
    }
  }

  /** Goes back to before the last `advance`. The next one, unless the match has changed, gives the same move at once. */
  recall(): boolean {
    const before = this.#before;
    if (!before) return false;
    const ahead = { play: this.#play, muted: this.#muted };
    this.#rebuild(this.#play.setup, before.current, before.tail);
    this.#muted = new Map(before.muted);
    this.#sent = before.sent;
    this.#ahead = ahead;
    return true;
  }

  pause(paused: boolean): void {
    this.#paused = paused;
  }

  async playAs(opponent: string): Promise<void> {
    if (this.waiting !== 'person') return;
    this.#edit = undefined;
    await this.#play.step(Infinity, opponent);
  }

  mute(): void {
    const [seat, topic] = [this.#play.match.toMove, this.#prompt()?.topic];
    this.pick(PASS, Infinity);
    this.#muted.set(seat, topic);
  }

  takeDevice(): void {
    if (this.waiting === 'hand-over') this.#viewer = this.#play.match.toMove;
  }

  watch(viewer: Viewer): void {
    if (!this.#play.people.length) this.#viewer = viewer;
  }

  mark(seat: number, role: string | undefined): void {
    const others = Object.entries(this.#marks[this.#viewer] ?? {}).filter(([marked]) => Number(marked) !== seat);
    this.#marks = { ...this.#marks, [this.#viewer]: Object.fromEntries(role ? [...others, [seat, role]] : others) };
  }

  /** Gives a seat to an opponent, or to a person, for the rest of the series. */
  seat(seat: number, opponent: string): void {
    const before = this.#play.people;
    this.#play.back(Infinity);
    this.#rebuild(
      settle(this.registry, { ...this.#play.setup, opponents: this.#play.setup.opponents.with(seat, opponent) }),
    );
    const { people } = this.#play;
    if (people.length && !people.includes(this.#viewer as number)) {
      this.#viewer = people.length === 1 && !before.length ? (people[0] as number) : 'public';
    }
  }

  setStarter(starter: string): void {
    this.#rebuild(settle(this.registry, { ...this.#play.setup, starter }));
  }

  /** Goes back to a person's last choice. Where there are secrets it would let them be seen, so it does nothing. */
  undo(): void {
    const { round } = this.#play;
    const kept = this.#undoPoint();
    if (this.#play.secrets || kept < 0) return;
    this.#rebuild(this.#play.setup, { ...round, choices: round.choices.slice(0, kept), outcome: undefined }, []);
  }

  next(): void {
    const { match, series, setup, kept } = this.#play;
    if (!match.outcome) return;
    this.#play.score();
    this.#earlier = [...this.#earlier, kept].slice(-KEPT_ROUNDS);
    this.#play = new Play(this.registry, setup, series.progress);
    if (this.#play.people.length > 1) this.#viewer = 'public';
    this.#marks = {};
    this.#muted.clear();
    this.#sent = this.#before = this.#ahead = this.#edit = undefined;
  }

  /** A record holds every secret, so only a finished round has one. */
  record(number: number): string {
    const round = this.#finished().find((finished) => finished.round === number);
    if (!round) throw new InputError('web.error.unfinished');
    if (round.record) return round.record;
    const series = new Series(this.registry, configOf(this.#play.setup, round));
    const record = retrace(series.match(number, { first: round.first }), round).record();
    if (String(record.outcome?.winners) !== String(round.outcome?.winners))
      throw new InputError('web.error.other-rules');
    return stringifyRecord(record);
  }

  /** A card of the same name may be used again in the same turn, and is then a new question. */
  #unmute(): void {
    const view = this.#muted.size ? this.#play.match.view('public') : undefined;
    if (view?.shape === 'table' && !view.resolving.length) this.#muted.clear();
  }

  #finished(): readonly Round[] {
    return this.#play.match.outcome ? [...this.#earlier, this.#play.round] : this.#earlier;
  }

  #undoPoint(): number {
    const { round, setup, people } = this.#play;
    return round.choices.findLastIndex(({ seat }) => !people.length || setup.opponents[seat] === HUMAN);
  }

  #prompt(): PromptView | undefined {
    const { match } = this.#play;
    const view = match.view(match.toMove);
    return view.shape === 'table' ? view.prompt : undefined;
  }

  #view(viewer: Viewer, asked: boolean): View {
    const view = this.#play.match.view(viewer);
    return view.shape === 'table' && !asked ? { ...view, prompt: undefined } : view;
  }

  #rebuild(setup: Frame['setup'], round = this.#play.round, tail: readonly Action[] = this.#play.tail): void {
    this.#play = Play.resume(this.registry, setup, this.#play.progress, round, tail);
    this.#sent = this.#before = this.#ahead = undefined;
  }
}
