import { NONE, among } from '../table/face.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';
import type { Held } from './ability.js';

/** What the skills of living seats let the others do. Of two holders of one skill, the first counts. */
export function listForOthers({ seats }: State): readonly Held[] {
  const found: Held[] = [];
  for (const { alive, skills, lent, index } of seats) {
    for (const { ability } of !alive ? NONE : lent === NONE ? skills : [...skills, ...lent]) {
      const { others } = ability;
      if (others && !found.some((held) => held.ability === others))
        found.push({ ability: others, card: undefined, holder: index });
    }
  }
  return found.length ? found : NONE;
}

function enabled({ marks }: Seat, abilities: readonly Held[]): Held[] {
  const disabled = marks.flatMap(({ mark }) => mark.disables ?? NONE);
  return abilities.filter(({ ability }) => !ability.traits.some((trait) => disabled.includes(trait)));
}

export function heldBy(list: readonly Held[], { index }: Seat): boolean {
  for (const { holder } of list) if (holder === index) return true;
  return false;
}

/** A living seat's abilities, in the order in which they get their chance. */
export function listAbilities(state: State, seat: Seat): Held[] {
  const abilities: Held[] = [];
  let disabling = false;
  for (const { held, mark } of seat.marks) {
    if (held.ability.inert) continue;
    abilities.push(held);
    disabling ||= mark.disables !== undefined;
    if (held.ability.lends.length === 0) continue;
    for (const skill of held.ability.lends)
      if (!among(seat.skills, skill) && !among(seat.lent, skill)) seat.lent = [...seat.lent, skill];
  }
  for (const skill of seat.lent === NONE ? seat.skills : [...seat.skills, ...seat.lent])
    if (!skill.ability.oncePerGame || !seat.hasSpent(skill.ability.id)) abilities.push(skill);
  if (state.forOthers !== NONE)
    for (const held of state.forOthers) if (held.holder !== seat.index) abilities.push(held);
  for (const card of seat.equipmentZone.cards) {
    const { ability } = state.cards.countsAs(card).type;
    if (ability !== undefined) abilities.push({ ability, card, holder: undefined });
  }
  return disabling ? enabled(seat, abilities) : abilities;
}

export function same(a: readonly Held[], b: readonly Held[]): boolean {
  return (
    a.length === b.length && a.every((held, at) => held.ability === b[at]?.ability && held.holder === b[at].holder)
  );
}
