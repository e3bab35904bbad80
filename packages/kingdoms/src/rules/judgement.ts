import { runEffect } from '../abilities/activation.js';
import type { Cause } from '../abilities/activation.js';
import { heldFace, suitedFor } from '../abilities/altered.js';
import type { Flow } from '../abilities/step.js';
import { openWindow } from '../abilities/windows.js';
import type { Judgement } from '../define/happenings.js';
import type { JudgeRequest } from '../define/requests.js';
import { WINDOWS } from '../define/windows.js';
import type { Face, Handle } from '../table/face.js';
import { clear, moveCards, topCards } from '../table/moves.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';
import type { Aim } from '../table/use.js';
import { offerNullification, playCard } from './demand.js';
import { move, runOut } from './moving.js';
import { beginUse, declareUse, endUse } from './using.js';

const { judged, retrial } = WINDOWS;

class OpenJudgement implements Judgement {
  readonly #state: State;

  constructor(
    state: State,
    readonly seat: Seat,
    public card: Handle,
    readonly reason: Cause | undefined,
  ) {
    this.#state = state;
  }

  get face(): Face {
    return suitedFor(this.#state, this.seat, this.#state.cards.face(this.card));
  }
}

/** Turns up the top card, lets it be replaced, and gives its final face. A card that `keep` accepts goes to the seat. */
export function* judge(state: State, seat: Seat, request?: JudgeRequest): Flow<Face> {
  const { table, cards } = state;
  const top = topCards(state, 1) ?? (yield* runOut(state));
  const judgement = new OpenJudgement(state, seat, top[0] as Handle, state.cause ?? state.use?.current);
  state.log?.judgement('judges', judgement);
  moveCards(state, top, cards.processing, 0);
  if (state.hears(retrial, seat)) yield* openWindow(state, retrial, { table, owner: seat, judgement });
  const { face } = judgement;
  if (state.hears(judged, seat)) yield* openWindow(state, judged, { table, owner: seat, judgement });
  const kept = seat.alive && cards.zone(judgement.card) === cards.processing && request?.keep?.(face);
  if (kept) {
    const pile = request?.pile;
    if (pile) state.book.claim('pile', pile, state.cause?.plugin);
    yield* move(state, [judgement.card], pile ? seat.pileZone(pile) : seat.handZone, seat);
  }
  clear(state, [judgement.card]);
  return face;
}

/** Plays a card in place of a judgement card, which is discarded unless its player is to `take` it. */
export function* rejudge(state: State, judgement: Judgement, card: Handle, take = false): Flow {
  const replaced = judgement.card;
  const seat = state.cards.zone(card).owner ?? judgement.seat;
  yield* playCard(state, seat, { card: heldFace(state, card), cards: [card] }, true);
  judgement.card = card;
  state.log?.judgement('rejudges', judgement);
  if (take && seat.alive && state.cards.zone(replaced) === state.cards.processing)
    yield* move(state, [replaced], seat.handZone, seat);
  clear(state, [replaced]);
}

/** Resolves the delayed tricks that wait for a seat, the most recently placed first. */
export function* resolveDelayed(state: State, seat: Seat): Flow {
  const { cards } = state;
  for (const card of seat.judgementZone.cards.toReversed()) {
    if (cards.zone(card) !== seat.judgementZone) continue;
    const use = declareUse(state, seat, { card: cards.countsAs(card), cards: [card] }, [seat]);
    const aim = (use.current = use.aims[0] as Aim);
    const { delayed, effect, trick } = use.card.type;
    use.due = true;
    beginUse(state, use);
    state.log?.aim('due', aim, seat);
    if (trick) yield* offerNullification(state, aim);
    const hits = !aim.cancelled && seat.alive && delayed?.hits(yield* judge(state, seat));
    if (cards.zone(card) === seat.judgementZone) {
      moveCards(state, use.cards, cards.processing, 0);
      if (!aim.cancelled) state.log?.aim(hits ? 'hits' : 'misses', aim, seat);
      const outcome = hits ? effect : delayed?.missed;
      if (outcome) yield* runEffect(state, aim, outcome, aim);
    }
    endUse(state, use);
  }
}
