import { parseCardName } from '@peachgarden/engine';
import type { Action, Position } from '@peachgarden/engine';
import { searchActions } from './outcomes.js';

const MAX_LIKENESSES = 10_000;
const likenesses = new Map<Action, readonly [string, string]>();

/** A pick with a card's rank left out, and then its colour too. Any other pick stays as it is. */
function likeness(action: Action): readonly [string, string] {
  let known = likenesses.get(action);
  if (!known) {
    const card = parseCardName(action);
    const red = card?.suit === 'heart' || card?.suit === 'diamond';
    known = card ? [`${card.id} ${red ? 'red' : 'black'}`, `${card.id} `] : [action, action];
    if (likenesses.size < MAX_LIKENESSES) likenesses.set(action, known);
  }
  return known;
}

/**
 * The picks worth searching, with one for each sort of card. Copies are alike when they are spent or given up;
 * elsewhere, as in a judgement, the suit may be the point.
 */
export function unlikePicks(position: Position): readonly Action[] {
  const actions = searchActions(position);
  const { traits } = position;
  const detail = traits?.play ? 0 : traits?.discards || traits?.demanded ? 1 : undefined;
  if (detail === undefined) return actions;
  const seen = actions.map((action) => likeness(action)[detail]);
  return actions.filter((_, index) => seen.indexOf(seen[index] as string) === index);
}
