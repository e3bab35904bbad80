import type { General, SkillDefinition } from '../define/general.js';
import { NONE } from '../table/face.js';
import { writable } from '../table/seat.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';

/** What a seat is called until its general is shown. */
export function letterOf(seat: number): string {
  return String.fromCharCode(65 + seat);
}

/** Whether a seat can have a skill: some exist only for the lord. */
export function fits(skill: SkillDefinition, seat: Seat): boolean {
  return !skill.lord || seat.role === 'lord';
}

export const maxHp = ({ mode }: State, general: General, seat: Seat): number =>
  mode.maxHp?.(general, seat) ?? general.hp;

/** Gives a seat a general's skills and full HP. */
export function seatGeneral(state: State, seat: Seat, general: General, hp = maxHp(state, general, seat)): void {
  writable(seat).player = general;
  writable(seat).hp = writable(seat).maxHp = hp;
  const { skills = NONE, id } = general;
  if (skills.length + seat.skills.length === 0) return;
  seat.skills = skills.filter((skill) => fits(skill, seat)).map((skill) => state.book.skill(skill, id));
  state.refresh(seat);
}
