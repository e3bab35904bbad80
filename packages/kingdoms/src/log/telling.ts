import type { Params } from '@peachgarden/engine';
import { rulesOf } from '../abilities/rulebook.js';
import type { Played } from '../define/happenings.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';
import type { Use } from '../table/use.js';
import { cardsParam, faceParam, seatParam } from './events.js';

/** Tells of a card that is used or played: `KEY`, or `KEY-as` if other cards stand in for it. */
export function tellCard(state: State, key: string, seat: Seat, { card, cards }: Played, more: Params): void {
  const converted = cards.length > 0 && card.order < 0;
  const params = { by: seatParam(seat), card: faceParam(card), cards: cardsParam(state, cards), ...more };
  state.listener?.({ key: converted ? `${key}-as` : key, params });
}

function verb({ user, card, targets, named, answering }: Use): string {
  const { slot, everyTarget, active } = rulesOf(card);
  if (slot) return 'equips';
  if (answering && !(active && targets.length)) return 'answers';
  if (named) return 'uses-naming';
  const aimless = everyTarget === 'self' ? targets[0] === user : targets.length === 0;
  return aimless ? 'uses' : 'uses-on';
}

export function tellUse(state: State, use: Use): void {
  const { user, targets, named, answering } = use;
  tellCard(state, `rules.${verb(use)}`, user, use, {
    targets: targets.map(seatParam),
    ...(named && { named: seatParam(named) }),
    ...(answering && { answers: answering.name }),
  });
}
