import { query } from '../abilities/queries.js';
import { FINISHED, waits } from '../abilities/step.js';
import type { Flow } from '../abilities/step.js';
import { openWindow } from '../abilities/windows.js';
import { PHASES } from '../define/happenings.js';
import type { Phase } from '../define/happenings.js';
import { faceDown } from '../define/mark.js';
import { QUERIES } from '../define/queries.js';
import { WINDOWS } from '../define/windows.js';
import { NONE } from '../table/face.js';
import type { Handle } from '../table/face.js';
import { clear } from '../table/moves.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';
import { resumeDying } from './dying.js';
import { resolveDelayed } from './judgement.js';
import { endRound, expireMarks, setMark } from './marks.js';
import { draw, move } from './moving.js';
import { fillSeats, setUp } from './opening.js';
import { perform } from './play-phase.js';
import { proceed } from './using.js';

const DRAW_COUNT = 2;
/** The game is a draw after this many turns, unless the mode says otherwise. */
export const TURN_LIMIT = 1000;
/** A play phase ends by itself after this many actions, so that cards that feed each other cannot stall a game. */
export const MAX_ACTIONS = 500;

const [JUDGE, DRAW, PLAY, DISCARD] = [1, 2, 3, 4];
const { afterPhase, beforePhase, drawPhase, turnEnd, turnStart } = WINDOWS;
const PHASE_WINDOWS = [
  WINDOWS.startPhase,
  WINDOWS.judgePhase,
  undefined,
  WINDOWS.playPhase,
  WINDOWS.discardPhase,
  WINDOWS.endPhase,
];
const OPENING = PHASE_WINDOWS.map((window) => (window?.bit ?? 0) | beforePhase.bit);

function* begin(state: State): Flow {
  yield* setUp(state);
  if (state.begun) return;
  state.regularSeat = state.turnSeat.index;
  state.begun = true;
  yield* beginTurn(state, state.turnSeat);
}

/** Begins the turn of a seat or, if that is dead or face down, of the first after it that is neither. */
function beginTurn(state: State, seat: Seat): Flow {
  for (; !seat.alive || seat.has(faceDown); seat = nextSeat(state)) {
    if (!seat.alive) continue;
    state.log?.tell({ type: 'skips-turn', by: seat.index });
    setMark(state, seat, faceDown, undefined);
  }
  if (state.turns >= (state.mode.turnLimit ?? TURN_LIMIT)) {
    state.log?.tell({ type: 'out-of-turns', count: state.turns });
    return state.finish(NONE);
  }
  state.turnSeat = seat;
  state.turns++;
  state.phase = 0;
  state.skipped = 0;
  state.log?.tell({ type: 'turn', by: seat.index, number: state.turns, hp: seat.hp, max: seat.maxHp });
  if (state.rounds) endRound(state, seat);
  return state.hears(turnStart, seat) ? openWindow(state, turnStart, { table: state.table, owner: seat }) : FINISHED;
}

/** Whoever is owed an extra turn, or else the next living seat. */
function nextSeat(state: State): Seat {
  const { seats } = state;
  if (state.grantedTurns.length) {
    state.extraTurns = [...state.grantedTurns, ...state.extraTurns];
    state.grantedTurns = NONE;
  }
  while (state.extraTurns.length) {
    const seat = seats[state.extraTurns[0] as number] as Seat;
    state.extraTurns = state.extraTurns.slice(1);
    if (seat.alive) return seat;
  }
  do state.regularSeat = state.regularSeat + 1 < seats.length ? state.regularSeat + 1 : 0;
  while (!(seats[state.regularSeat] as Seat).alive);
  return seats[state.regularSeat] as Seat;
}

/** The window at the start of a phase. A skipped phase does not happen at all. */
function startPhase(state: State, owner: Seat): Flow {
  const window = PHASE_WINDOWS[state.phase];
  const heard = window && !(state.skipped & (1 << state.phase)) && state.hears(window, owner);
  return heard ? openWindow(state, window, { table: state.table, owner }) : FINISHED;
}

function* modifiedDraw(state: State, owner: Seat): Flow {
  const moment = { table: state.table, owner, draw: { count: DRAW_COUNT, replaced: false } };
  yield* openWindow(state, drawPhase, moment);
  if (!moment.draw.replaced) yield* draw(state, owner, moment.draw.count);
}

/** How many hand cards a seat has beyond its limit. */
export function excess(state: State, owner: Seat): number {
  const { handLimit } = QUERIES;
  const hp = Math.max(0, owner.hp);
  const limit = owner.modifies(handLimit) ? query(handLimit, hp, { table: state.table, owner }) : hp;
  return owner.handZone.cards.length - Math.max(0, Math.floor(limit));
}

/** The whole game. It holds nothing in a local at a rest, so it can start from any checkpoint. */
export function* playGame(state: State): Flow<never> {
  if (!state.begun) yield* begin(state);
  const { table, cards } = state;
  for (;;) {
    const seat = state.turnSeat;
    for (; state.phase < PHASES.length && seat.alive === true; state.phase++) {
      const { phase } = state;
      if (!state.acting) {
        if ((seat.windows | state.anyone) & (OPENING[phase] as number) && !(state.skipped & (1 << phase))) {
          const before = openWindow(state, beforePhase, { table, owner: seat, phase: PHASES[phase] as Phase });
          if (waits(before)) yield* before;
          const start = startPhase(state, seat);
          if (waits(start)) yield* start;
          if (state.lineUps !== NONE && seat.alive) yield* fillSeats(state);
        }
        if (state.skipped & (1 << phase)) {
          state.log?.tell({ type: 'skips', by: seat.index, phase: PHASES[phase] as Phase });
          continue;
        }
      }

      let discarded: readonly Handle[] = NONE;
      if (phase === JUDGE) {
        if (seat.judgementZone.cards.length) yield* resolveDelayed(state, seat);
      } else if (phase === DRAW) {
        const drawing = state.hears(drawPhase, seat) ? modifiedDraw(state, seat) : draw(state, seat, DRAW_COUNT);
        if (waits(drawing)) yield* drawing;
      } else if (phase === PLAY) {
        for (state.acting = true; seat.alive === true && state.actions < MAX_ACTIONS; state.actions++) {
          if (cards.processing.cards.length) clear(state, cards.processing.cards.slice());
          state.rest();
          const prompt = state.cardPrompt.for(seat, undefined);
          if (state.asks(prompt) === true) yield prompt;
          if (prompt.answered === false) break;
          for (let flow = perform(state, prompt); waits(flow);) {
            yield* flow;
            flow = state.use === undefined ? FINISHED : proceed(state, state.use);
          }
          if (state.lineUps !== NONE && seat.alive) yield* fillSeats(state);
        }
        state.acting = false;
        state.actions = 0;
        state.done = state.futile = undefined;
      } else if (phase === DISCARD && seat.alive) {
        const count = excess(state, seat);
        if (count > 0) {
          const prompt = state.discardPrompt.for(seat, count);
          prompt.open();
          yield prompt;
          discarded = prompt.cards;
          const discarding = move(state, discarded, cards.discards, seat);
          if (waits(discarding)) yield* discarding;
        }
      }

      if (state.hears(afterPhase, seat)) {
        const moment = { table, owner: seat, phase: PHASES[phase] as Phase, seat, discarded };
        const after = openWindow(state, afterPhase, moment);
        if (waits(after)) yield* after;
      }
      if (state.fleeting) expireMarks(state, 'phase', 0);
      // A seat that dies in its own turn stays empty until that turn is over.
      if (state.lineUps !== NONE && seat.alive) yield* fillSeats(state);
    }

    state.phase = PHASES.length - 1;
    if (state.hears(turnEnd, seat)) yield* openWindow(state, turnEnd, { table, owner: seat });
    if (state.fleeting) expireMarks(state, 'turn', 0);
    // A mark that has gone may be what kept a seat alive.
    if (state.survived) yield* resumeDying(state);
    if (state.lineUps !== NONE) yield* fillSeats(state);
    const next = beginTurn(state, nextSeat(state));
    if (waits(next)) yield* next;
  }
}
