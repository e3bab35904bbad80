import { byId } from '@peachgarden/engine';
import type { Action } from '@peachgarden/engine';
import type { Flow } from '../abilities/step.js';
import type { General } from '../define/general.js';
import { seatParam } from '../log/params.js';
import { OptionPrompt } from '../prompts/option-prompt.js';
import { OPTION } from '../prompts/picks.js';
import { NONE } from '../table/face.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';
import { generalAction, generalPick, nameOf, tellSecretly, unseen } from './generals.js';
import { changeLineUp, heldBy, lineUpOf } from './line-up.js';

const FACE_DOWN = `${OPTION}face-down`;

/** Generals that are laid out for the seats to take. */
export interface Draft {
  /** How many lie face up. */
  readonly faceUp: number;
  /** How many lie face down. Only its taker sees one. */
  readonly faceDown?: number;
  /** Who takes each general, in turn. If the pool is too small, the last of these take none. */
  readonly order: readonly Seat[];
}

function laidOutFor({ laidOut }: State, action: Action): General | undefined {
  return laidOut.find((general) => generalAction(general) === action);
}

function draftPrompt(state: State, seat: Seat, faceDown: number): OptionPrompt {
  const key = `${state.layout.id}.draft`;
  return new OptionPrompt(seat, {
    id: 'draft',
    list: () => [...state.laidOut.map(generalAction), ...(faceDown ? [FACE_DOWN] : [])],
    question() {
      const generals = heldBy(state, seat).map(nameOf);
      return { message: generals.length ? { key: `${key}-more`, params: { generals } } : { key } };
    },
    show(action) {
      const general = laidOutFor(state, action);
      if (general) return generalPick(state, general, seat);
      return { action, kind: 'option', label: { key: `${key}-face-down`, params: { count: faceDown } } };
    },
  });
}

/** A face-down general is drawn from the pool only as it is taken, so the middle of the table holds no secret. */
export function* draftGenerals(state: State, draft: Draft): Flow {
  const { id } = state.layout;
  const pool = unseen(state, state.random);
  state.laidOut = pool.splice(0, draft.faceUp).sort(byId);
  let faceDown = Math.min(draft.faceDown ?? 0, pool.length);
  state.log?.listener({ key: `${id}.laid-out`, params: { generals: state.laidOut.map(nameOf), count: faceDown } });
  for (const seat of draft.order.slice(0, state.laidOut.length + faceDown)) {
    const prompt = draftPrompt(state, seat, faceDown);
    prompt.open();
    yield prompt;
    const held = lineUpOf(state, seat);
    const taken = laidOutFor(state, prompt.answer);
    if (taken) {
      state.laidOut = state.laidOut.filter((general) => general !== taken);
      changeLineUp(state, seat, { faceUp: [...held.faceUp, taken] });
      state.log?.listener({ key: `${id}.drafts`, params: { to: seatParam(seat), player: nameOf(taken) } });
    } else {
      const drawn = unseen(state, state.random).slice(0, 1);
      faceDown--;
      changeLineUp(state, seat, { faceDown: [...held.faceDown, ...drawn] });
      tellSecretly(state, seat, 'drafts-face-down', drawn);
    }
  }
  state.laidOut = NONE;
}
