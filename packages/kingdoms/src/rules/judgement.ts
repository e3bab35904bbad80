import { runEffect } from '../abilities/activation.js';
import { rulesOf } from '../abilities/rulebook.js';
import type { Flow } from '../abilities/step.js';
import { openWindow } from '../abilities/windows.js';
import type { Judgement } from '../define/happenings.js';
import { WINDOWS } from '../define/windows.js';
import { cardsParam, seatParam } from '../log/events.js';
import type { Face, Handle } from '../table/face.js';
import { moveCards, topCards } from '../table/moves.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';
import type { Aim } from '../table/use.js';
import { offerNullification, playCard } from './demand.js';
import { clear, move, runOut } from './moving.js';
import { beginUse, declareUse, endUse } from './using.js';

const { judged, retrial } = WINDOWS;

function tellJudgement(state: State, key: string, { seat, card }: Judgement): void {
  state.listener?.({ key, params: { by: seatParam(seat), cards: cardsParam(state, [card]) } });
}

/** Turns up the top card, lets it be replaced, and gives its final face. A card that `keep` accepts goes to the seat. */
export function* judge(state: State, seat: Seat, keep?: (card: Face) => boolean): Flow<Face> {
  const { table, cards } = state;
  const top = topCards(state, 1) ?? (yield* runOut(state));
  const judgement = { seat, card: top[0] as Handle };
  let flow: Flow | undefined;
  tellJudgement(state, 'rules.judges', judgement);
  moveCards(state, top, cards.processing, 0);
  if (state.hears(retrial, seat) && (flow = openWindow(state, retrial, { table, owner: seat, judgement }))) yield* flow;
  const face = cards.face(judgement.card);
  if (state.hears(judged, seat) && (flow = openWindow(state, judged, { table, owner: seat, judgement }))) yield* flow;
  const kept = seat.alive && cards.zone(judgement.card) === cards.processing && keep?.(face);
  if (kept && (flow = move(state, [judgement.card], seat.handZone, seat))) yield* flow;
  clear(state, [judgement.card]);
  return face;
}

/** Plays a card in place of a judgement card, which is discarded. */
export function* rejudge(state: State, judgement: Judgement, card: Handle): Flow {
  const replaced = judgement.card;
  const seat = state.cards.zone(card).owner ?? judgement.seat;
  yield* playCard(state, seat, { card: state.cards.face(card), cards: [card] }, true);
  judgement.card = card;
  tellJudgement(state, 'rules.rejudges', judgement);
  clear(state, [replaced]);
}

/** Resolves the delayed tricks that wait for a seat, the most recently placed first. */
export function* resolveDelayed(state: State, seat: Seat): Flow {
  const { cards } = state;
  for (const card of seat.judgementZone.cards.toReversed()) {
    if (cards.zone(card) !== seat.judgementZone) continue;
    const use = declareUse(state, seat, { card: cards.guise(card), cards: [card] }, [seat]);
    const aim = (use.current = use.aims[0] as Aim);
    const { delayed, effect, trick } = rulesOf(use.card);
    use.due = true;
    beginUse(state, use);
    state.listener?.({ key: 'rules.due', params: { card: aim.name, to: seatParam(seat) } });
    const window = trick && offerNullification(state, aim);
    if (window) yield* window;
    const hits = !aim.cancelled && seat.alive && delayed?.hits(yield* judge(state, seat));
    if (cards.zone(card) === seat.judgementZone) {
      moveCards(state, use.cards, cards.processing, 0);
      if (!aim.cancelled)
        state.listener?.({
          key: hits ? 'rules.hits' : 'rules.misses',
          params: { card: aim.name, to: seatParam(seat) },
        });
      const outcome = hits ? effect : delayed?.missed;
      if (outcome) yield* runEffect(state, aim, outcome, aim) ?? [];
    }
    endUse(state, use);
  }
}
