import { HUMAN, PASS, findId } from '@peachgarden/engine';
import type { TableView } from '@peachgarden/engine';
import { PACES } from '../seat/protocol.js';
import type { Commands, Pace } from '../seat/protocol.js';
import type { OpenAsk } from './asks.js';
import { isBrief } from './clocks.js';
import type { Connection } from './connection.js';
import type { Director } from './director.js';
import { checkSeat, refusal } from './errors.js';
import { thinkingTime } from './pace.js';
import { topicOf } from './play.js';
import type { TableConfig } from './save.js';

/** The person who asks for a hint is willing to wait longer than a table waits for a bot. */
const HINT_MS = 2000;

type Handlers = {
  [Name in keyof Commands]: (
    ...args: Parameters<Commands[Name]>
  ) => ReturnType<Commands[Name]> | Promise<ReturnType<Commands[Name]>>;
};

export function parsePace(pace: string): Pace {
  return findId({ key: 'type.value' }, pace, PACES) as Pace;
}

/** The table's side of `Commands`, for one connection. */
export function commandsOf(director: Director, connection: Connection): Handlers {
  const askOf = (id: number): OpenAsk | undefined => (connection.ask?.id === id ? connection.ask : undefined);

  /** Whoever acts on an ask is there, and wants the time to finish it. */
  const act = async (id: number, change: (ask: OpenAsk) => unknown): Promise<boolean> => {
    const ask = askOf(id);
    if (!ask) return false;
    const { picks } = ask;
    await change(ask);
    if (ask.picks !== picks) director.play.renew(ask);
    if (isBrief(director.play, ask, director.pace !== 'none')) ask.deadline = undefined;
    ask.waited = true;
    director.play.person(ask.seat).timeouts = 0;
    await director.answered([ask]);
    return true;
  };

  const set = (changes: Partial<Pick<Director, 'pace' | 'paused' | 'haste' | 'watching'>>): Promise<void> =>
    Object.assign(director, changes).tell();

  const reconfigure = (changes: Partial<TableConfig>): Promise<void> => {
    director.rebuild({ config: { ...director.save.config, ...changes } });
    return director.tell();
  };

  const playForBot = async (opponent: string): Promise<boolean> => {
    if (director.play.shown.outcome || director.play.asks.all.length) return false;
    director.rebuild();
    const { round, series, shown } = director.play;
    const botToMove = (): boolean => (series.opponents[round.match.toMove] ?? HUMAN) !== HUMAN;
    while (botToMove() && round.forced) round.play([PASS]);
    if (botToMove()) await round.playBot(() => thinkingTime({ ...shown, guarded: false }, director.pace, 0), opponent);
    await director.show();
    return true;
  };

  return {
    pick: (id, action, back) => act(id, (ask) => ask.pick(action, back)),
    back: (id, picks = 1) => act(id, (ask) => ask.back(picks)),
    wait: (id) => act(id, () => undefined),
    mute: (id) =>
      act(id, (ask) => {
        const topic = topicOf(ask.position.view(ask.seat));
        ask.pick(PASS, Infinity);
        director.play.person(ask.seat).muted = topic;
      }),
    async hint(id) {
      const [{ advise }] = await Promise.all([import('@peachgarden/ai/coach'), director.play.options.loadBots?.()]);
      const { round, series, options } = director.play;
      const ask = askOf(id);
      if (!ask) return undefined;
      round.match.timeLimit = options.hintTime ?? (director.pace === 'none' ? undefined : HINT_MS);
      return advise(round.match.decision(ask.position), series.game);
    },
    async playAs(name, id) {
      const opponent = director.play.registry.opponent(name).id;
      await director.play.options.loadBots?.();
      return id === undefined ? playForBot(opponent) : act(id, (ask) => director.answerAs(ask, opponent));
    },
    async mark(seat, role) {
      const { viewer } = connection;
      const { play } = director;
      checkSeat(seat, play.persons.length);
      if (typeof viewer !== 'number') return;
      const { roles = [] } = play.view('public') as Partial<TableView>;
      const marks = { ...play.person(viewer).marks };
      if (role) marks[seat] = findId({ key: 'type.value' }, role, [...new Set(roles)]);
      else delete marks[seat];
      play.person(viewer).marks = marks;
      await director.tell([viewer]);
    },
    async comeBack() {
      const { viewer } = connection;
      const person = typeof viewer === 'number' ? director.play.person(viewer) : undefined;
      if (!person?.away) return;
      Object.assign(person, { away: false, timeouts: 0 });
      await director.tell();
    },
    takeDevice(seat) {
      if (connection.handOver !== seat) return;
      connection.holder = seat;
      director.send(connection);
    },
    async watch(viewer) {
      const { people, persons, shown } = director.play;
      if (viewer !== 'all' && viewer !== 'public') checkSeat(viewer, persons.length);
      if (connection.place !== undefined) return;
      if (!people.length) return set({ watching: viewer });
      if (shown.outcome) connection.reviewing = viewer;
      director.send(connection);
    },

    reseat(seat, opponent) {
      const { opponents } = director.play.series;
      checkSeat(seat, opponents.length);
      return reconfigure({ opponents: opponents.with(seat, opponent) });
    },
    setStarter: (starter) => reconfigure({ starter }),
    setPace: (pace) => set({ pace: parsePace(pace) }),
    pause: (paused) => set({ paused, haste: undefined }),
    step: () => set({ paused: true, haste: director.play.asks.settled ? 'step' : undefined }),
    async skip() {
      const { play } = director;
      const { seats = [] } = play.view('public') as Partial<TableView>;
      // Where others are at the table, the pauses are theirs too for as long as any of them is in the game.
      if (play.options.responses && play.people.some((seat) => seats[seat]?.alive !== false)) return;
      await set({ paused: false, haste: play.asks.settled ? 'skip' : undefined });
    },
    async undo() {
      const { undoPoint, shown, start } = director.play;
      if (undoPoint < 0) return;
      const record = {
        ...shown.round.record,
        choices: shown.round.record.choices.slice(0, undoPoint),
        outcome: undefined,
      };
      director.rebuild({ round: { ...shown.round, record, passes: 0 }, asks: [], edition: start.edition + 1 });
      await director.tell();
    },
    nextRound: () => director.nextRound(),
    record(round) {
      const found = director.play.finished.findLast((each) => round === undefined || each.round === round);
      if (!found) throw refusal('unfinished');
      return found.record;
    },
  };
}
