import type { Held } from '../abilities/ability.js';
import { Activation, runEffect } from '../abilities/activation.js';
import { heldFace } from '../abilities/altered.js';
import type { Flow } from '../abilities/step.js';
import type { Conversion } from '../define/abilities.js';
import type { Played } from '../define/happenings.js';
import type { CardPrompt } from '../prompts/card-prompt.js';
import { convert } from '../prompts/conversion-form.js';
import { NONE, shown } from '../table/face.js';
import type { Handle } from '../table/face.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';
import { canTarget } from './legality.js';
import { shift } from './moving.js';

/**
 * Resolves cards that were put down unseen. They stay in the hand until they are turned up, so that an imagined world
 * deals them afresh with the rest of it. Gives what goes ahead, or nothing if they are void. With `recheck`, targets
 * that their true colour rules out are dropped.
 */
export function* settleClaim(
  state: State,
  prompt: CardPrompt,
  aimed: readonly Seat[],
  recheck: boolean,
): Flow<{ played: Played; targets: readonly Seat[] } | undefined> {
  const { seat: user, cards, held, faceDown } = prompt;
  const { table, occasion, claim: outer } = state;
  const card = prompt.commit();
  const claim = { user, card, cards, targets: aimed, void: false };
  const activation = new Activation(user, held as Held);
  activation.announced = true;
  state.cards.pick(cards, user.bit);
  const at = aimed.length > 0 && { targets: aimed.map(({ index }) => index) };
  state.log?.tell({ type: 'claims', by: user.index, card: shown(card), ...at });
  [state.claim, state.occasion] = [claim, undefined];
  yield* runEffect(state, activation, faceDown as NonNullable<Conversion['faceDown']>, { table, owner: user, claim });
  [state.claim, state.occasion] = [outer, occasion];

  const own = heldFace(state, cards[0] as Handle);
  const face = cards.length === 1 && own.type === card.type ? own : convert(state, card.type, cards);
  const legal = (target: Seat): boolean =>
    target.alive && (!recheck || canTarget(state, user, face, target, NONE, true));
  // A seat that is only named is no target, and stands or falls with the one that is.
  const targets = card.type.names ? (aimed.slice(0, 1).every(legal) ? aimed : NONE) : aimed.filter(legal);
  const left = cards.filter(
    (it) => state.cards.zone(it) === state.cards.processing || state.cards.zone(it).owner === user,
  );
  if (!claim.void && user.alive && left.length === cards.length && (targets.length > 0 || aimed.length === 0))
    return { played: { card: face, cards }, targets };
  state.log?.tell({ type: 'void', by: user.index, card: shown(card) });
  yield* shift(state, left, state.cards.discards, 0);
  return undefined;
}
