import type { Held } from '../abilities/ability.js';
import type { Flow } from '../abilities/step.js';
import { runParting } from '../abilities/triggers.js';
import type { SkillDefinition } from '../define/general.js';
import { WINDOWS } from '../define/windows.js';
import { fits } from '../modes/seating.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';
import { resumeDying } from './dying.js';
import { setMark } from './marks.js';
import { move } from './moving.js';

function change(
  state: State,
  seat: Seat,
  skills: readonly Held[],
  type: 'gains-skill' | 'loses-skill',
  of: Held,
): void {
  const { id, name } = of.ability;
  seat.skills = skills;
  state.refresh(seat);
  state.changes++;
  state.log?.tell({ type, to: seat.index, skill: { id, name } });
}

/** It works at once, even in the window in which it is gained. Gaining it twice adds nothing. */
export function gainSkill(state: State, seat: Seat, held: Held): void {
  const { id, source } = held.ability;
  if (!seat.alive || !fits(source as SkillDefinition, seat) || seat.skills.some(({ ability }) => ability.id === id))
    return;
  change(state, seat, [...seat.skills, held], 'gains-skill', held);
}

/** It stops at once. What it keeps goes too, unless a mark still lends it. */
export function* loseSkill(state: State, seat: Seat, id: string): Flow {
  const held = seat.skills.find(({ ability }) => ability.id === id);
  if (!held || !seat.alive) return;
  change(
    state,
    seat,
    seat.skills.filter((other) => other !== held),
    'loses-skill',
    held,
  );
  if (seat.hasSkill(id)) return;
  for (const part of held.ability.source.keeps ?? []) {
    if ('lasts' in part) {
      if (part.lasts === 'game') setMark(state, seat, part, undefined);
    } else if (part.generals) seat.kept = seat.kept.filter(({ pile }) => pile !== part);
    else yield* move(state, seat.pile(part), state.cards.discards, undefined);
  }
  yield* runParting(state, WINDOWS.skillLost, held, seat);
  if (state.survived) yield* resumeDying(state);
}
