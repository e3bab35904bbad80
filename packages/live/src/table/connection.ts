import type { Outcome, View, Viewer } from '@peachgarden/engine';
import type { LogPlace, Update } from '../seat/protocol.js';
import type { OpenAsk } from './asks.js';
import { isBrief, timeLeft } from './clocks.js';
import type { Director } from './director.js';
import type { Play } from './play.js';

/** A view that a plugin's fault has broken must not keep the result from being shown. */
function finalView(play: Play, viewer: Viewer): View {
  try {
    return play.view(viewer);
  } catch {
    return { shape: 'text', seats: play.series.seats.map((name) => ({ name })), lines: [] };
  }
}

/** One screen at a table. It decides whose eyes that looks through, and builds its updates from their knowledge. */
export class Connection {
  /** On a shared device: the person who holds it. With secrets nobody does, until one of several has taken it. */
  holder: number | undefined;
  /** On a shared device: whose cards it shows, now that the round is over. */
  reviewing: Viewer | undefined;
  greeted = false;
  #edition: number | undefined;
  #played = false;
  #sent: (LogPlace & { readonly viewer?: Viewer }) | undefined;

  /** With no `place` it is a shared device, which follows whoever is asked. */
  constructor(
    private readonly director: Director,
    readonly place: Viewer | undefined,
    private readonly receive: (update: Update) => void,
    has?: LogPlace,
  ) {
    this.#sent = has && { ...has, viewer: place };
  }

  get viewer(): Viewer {
    const { play, watching } = this.director;
    return this.place ?? (play.people.length ? (this.reviewing ?? this.holder ?? 'public') : watching);
  }

  /** The ask that it may answer. */
  get ask(): OpenAsk | undefined {
    return this.director.play.asks.open.find(({ seat }) => seat === this.viewer);
  }

  /** The seat whose person must take the device. */
  get handOver(): number | undefined {
    const { asks } = this.director.play;
    return this.place !== undefined || this.ask || asks.settled ? undefined : asks.open[0]?.seat;
  }

  send(): void {
    this.greeted = true;
    if (this.place === undefined) this.#follow();
    const { play, pace, paused } = this.director;
    const { series, shown, asks, secrets, start } = play;
    const { viewer, ask, handOver } = this;
    const { edition } = start;
    const { wins, points, draws } = series.scoreboard;
    const sent = this.#sent;
    const from = sent?.viewer === viewer && sent.edition === edition && sent.lines <= shown.lines ? sent.lines : 0;
    const { outcome } = shown;
    const view = outcome ? finalView(play, viewer) : (ask?.position ?? play).view(viewer);
    const botToMove = secrets || outcome ? [] : [shown.position.toMove];
    this.#sent = { viewer, edition, lines: shown.lines };
    this.receive({
      viewer,
      view,
      log: play.log(viewer, from),
      from,
      edition,
      ...(ask && {
        ask: {
          id: ask.id,
          actions: [...ask.position.actions()],
          drafted: ask.picks.length,
          ...timeLeft(ask),
          ...(isBrief(play, ask, pace !== 'none') && { brief: true }),
          ...(ask.free !== undefined && { free: ask.free }),
        },
      }),
      ...(outcome && { outcome }),
      waitingFor: asks.all.length ? asks.all.map(({ seat }) => seat) : botToMove,
      ...(!asks.window?.response && timeLeft(asks.all[0])),
      ...(handOver !== undefined && { handOver }),
      marks: typeof viewer === 'number' ? play.person(viewer).marks : {},
      game: series.game.id,
      ...(play.deck && { deck: play.deck }),
      opponents: series.opponents,
      away: play.people.filter((seat) => play.person(seat).away),
      starter: series.starter,
      round: start.progress.scoreboard.games,
      rounds: play.finished.map(({ round, record }) => ({ round, outcome: record.outcome as Outcome })),
      score: { seats: series.seats, wins: [...wins], ...(points && { points }), draws },
      secrets,
      canUndo: play.undoPoint >= 0,
      pace,
      paused,
    });
  }

  #follow(): void {
    const { people, secrets, asks, start } = this.director.play;
    if (this.#edition !== start.edition || !this.#played) {
      this.holder = people.length === 1 ? people[0] : undefined;
      this.reviewing = undefined;
    }
    this.#edition = start.edition;
    this.#played = people.length > 0;
    if (!secrets) this.holder = asks.open[0]?.seat ?? this.holder ?? people[0];
    // Once the device is on its way, the last holder's cards must not come back, whatever becomes of the ask.
    else if (this.handOver !== undefined || !people.includes(this.holder as number)) this.holder = undefined;
  }
}
