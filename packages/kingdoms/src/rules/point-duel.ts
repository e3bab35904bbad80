import type { Flow } from '../abilities/step.js';
import type { PointDuel } from '../define/happenings.js';
import { Wanted } from '../define/specs.js';
import { seatParam } from '../log/params.js';
import { SpecPrompt } from '../prompts/spec-prompt.js';
import { NONE, shown } from '../table/face.js';
import type { Face, Handle } from '../table/face.js';
import { clear } from '../table/moves.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';
import { shift } from './moving.js';

const ONE_CARD = new Wanted<undefined>({ cards: {} });

/** The picks stay in the hands until both are made, so that an imagined world deals the first one afresh. */
export function* pointDuel(state: State, a: Seat, b: Seat): Flow<PointDuel> {
  if (a === b || ![a, b].every(({ alive, handZone }) => alive && handZone.cards.length > 0))
    return { won: false, winner: undefined, cards: NONE };
  const window = { seats: [a.index, b.index], response: false };
  const cause = state.cause?.name ?? '';
  const cards: Handle[] = [];
  for (const seat of [a, b]) {
    const prompt = new SpecPrompt(state, seat, state.cause, ONE_CARD, undefined, false);
    prompt.window = window;
    prompt.message = { key: 'prompt.point-duel', params: { cause, other: seatParam(seat === a ? b : a) } };
    prompt.open();
    yield prompt;
    state.cards.pick(prompt.cards, seat.bit);
    cards.push(...prompt.cards);
  }

  const [card, against] = state.cards.facesOf(cards) as [Face, Face];
  const winner = card.rank === against.rank ? undefined : card.rank > against.rank ? a : b;
  const told = { by: a.index, to: b.index, card: shown(card), against: shown(against) };
  state.log?.tell({ type: 'point-duel', ...told, ...(winner && { winner: winner.index }) });
  yield* shift(state, cards, state.cards.processing, 0);
  clear(state, cards);
  return { won: winner === a, winner, cards };
}
