import type { Flow } from '../abilities/step.js';
import { openWindow } from '../abilities/windows.js';
import { PHASES } from '../define/happenings.js';
import type { Phase } from '../define/happenings.js';
import { QUERIES } from '../define/queries.js';
import { WINDOWS } from '../define/windows.js';
import { seatParam } from '../log/events.js';
import { NONE } from '../table/face.js';
import { expireMarks } from '../table/marks.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';
import { resolveDelayed } from './judgement.js';
import { clear, draw, move } from './moving.js';
import { setUp } from './opening.js';
import { perform } from './play-phase.js';

const DRAW_COUNT = 2;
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
  yield* beginTurn(state, state.turnSeat) ?? [];
}

function beginTurn(state: State, seat: Seat): Flow | undefined {
  if (state.turns >= state.mode.turnLimit) {
    state.listener?.({ key: 'rules.out-of-turns', params: { count: state.turns } });
    return state.finish(NONE);
  }
  state.turnSeat = seat;
  state.turns++;
  state.phase = 0;
  state.skipped = 0;
  state.listener?.({
    key: 'rules.turn',
    params: { by: seatParam(seat), number: state.turns, hp: seat.hp, max: seat.maxHp },
  });
  return state.hears(turnStart, seat) ? openWindow(state, turnStart, { table: state.table, owner: seat }) : undefined;
}

/** Whoever is owed an extra turn, or else the next living seat. */
function nextSeat(state: State): Seat {
  const { seats } = state;
  while (state.extraTurns.length) {
    const seat = seats[state.extraTurns[0] as number] as Seat;
    state.extraTurns = state.extraTurns.slice(1);
    if (seat.alive) return seat;
  }
  do state.regularSeat = state.regularSeat + 1 < seats.length ? state.regularSeat + 1 : 0;
  while (!(seats[state.regularSeat] as Seat).alive);
  return seats[state.regularSeat] as Seat;
}

/** The windows before and at the start of a phase. A skipped phase does not happen at all. */
function* openPhase(state: State, owner: Seat): Flow {
  const { table, phase } = state;
  const window = PHASE_WINDOWS[phase];
  let flow = state.hears(beforePhase, owner)
    ? openWindow(state, beforePhase, { table, owner, phase: PHASES[phase] as Phase })
    : undefined;
  if (flow !== undefined) yield* flow;
  if (state.skipped & (1 << phase) || window === undefined || !state.hears(window, owner)) return;
  if ((flow = openWindow(state, window, { table, owner })) !== undefined) yield* flow;
}

function* modifiedDraw(state: State, owner: Seat): Flow {
  const moment = { table: state.table, owner, draw: { count: DRAW_COUNT } };
  let flow = openWindow(state, drawPhase, moment);
  if (flow !== undefined) yield* flow;
  if ((flow = draw(state, owner, moment.draw.count)) !== undefined) yield* flow;
}

function excess(state: State, owner: Seat): number {
  const { handLimit } = QUERIES;
  const limit =
    owner.queries & handLimit.bit ? state.query(handLimit, owner.hp, { table: state.table, owner }) : owner.hp;
  return owner.handZone.cards.length - Math.max(0, Math.floor(limit));
}

/** The whole game. It holds nothing in a local at a rest, so it can start from any checkpoint. */
export function* playGame(state: State): Flow<never> {
  if (!state.begun) yield* begin(state);
  const { table, cards } = state;
  let flow: Flow | undefined;
  for (;;) {
    const seat = state.turnSeat;
    for (; state.phase < PHASES.length && seat.alive; state.phase++) {
      const { phase } = state;
      if (!state.acting) {
        if ((seat.windows | state.anyone) & (OPENING[phase] as number) && !(state.skipped & (1 << phase)))
          yield* openPhase(state, seat);
        if (state.skipped & (1 << phase)) {
          state.listener?.({
            key: 'rules.skips',
            params: { by: seatParam(seat), phase: { key: `phase.${PHASES[phase]}` } },
          });
          continue;
        }
      }

      if (phase === JUDGE) {
        if (seat.judgementZone.cards.length) yield* resolveDelayed(state, seat);
      } else if (phase === DRAW) {
        if (
          (flow = state.hears(drawPhase, seat) ? modifiedDraw(state, seat) : draw(state, seat, DRAW_COUNT)) !==
          undefined
        )
          yield* flow;
      } else if (phase === PLAY) {
        for (state.acting = true; seat.alive && state.actions < MAX_ACTIONS; state.actions++) {
          if (cards.processing.cards.length) clear(state, cards.processing.cards.slice());
          state.rest();
          const prompt = state.cardPrompt.for(seat, undefined);
          if (state.asks(prompt)) yield prompt;
          if (!prompt.answered) break;
          if ((flow = perform(state, prompt)) !== undefined) yield* flow;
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
          if ((flow = move(state, prompt.cards, cards.discards, seat)) !== undefined) yield* flow;
        }
      }

      if (state.hears(afterPhase, seat))
        yield* openWindow(state, afterPhase, { table, owner: seat, phase: PHASES[phase] as Phase }) ?? [];
      if (state.fleeting) expireMarks(state, 'phase', 0);
    }

    state.phase = PHASES.length - 1;
    if (state.hears(turnEnd, seat) && (flow = openWindow(state, turnEnd, { table, owner: seat })) !== undefined)
      yield* flow;
    if (state.fleeting) expireMarks(state, 'turn', 0);
    if ((flow = beginTurn(state, nextSeat(state))) !== undefined) yield* flow;
  }
}
