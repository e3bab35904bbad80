import { Random } from '@peachgarden/engine';
import type { Decision } from '@peachgarden/engine';
import { stakeOf } from '../learned/model.js';
import type { Model } from '../learned/model.js';
import { Belief } from './belief.js';
import type { Stance } from './belief.js';
import { DeedReader } from './deeds.js';

/** How each role stands to each other, from how the evaluation moves its side's odds when the other grows stronger. */
function stanceOf(model: Model, roles: readonly string[]): Stance {
  const few = 2 / roles.length;
  const sides = [...new Set(roles.map((role) => model.role(role).side))];
  const stake = (side: string, role: string): number => stakeOf(model.row(model.role(role), side), few);
  const gain = (role: string, other: string): number => {
    const own = model.role(role).side;
    const rivals = sides.filter((side) => side !== own).map((side) => stake(side, other));
    return stake(own, other) - Math.max(...rivals);
  };
  const stances = new Map(
    roles.map((role) => {
      const lean = (other: string): number =>
        model.role(other).side === model.role(role).side ? 1 : gain(role, other) / Math.abs(gain(role, role) || 1);
      // A side of one needs the others to wear each other down, so its enmities are weaker than a team's.
      const alone = sides.length > 2 && roles.filter((other) => lean(other) === 1).length === 1;
      return [role, new Map(roles.map((other) => [other, Math.max(-1, Math.min(1, lean(other))) * (alone ? 0.5 : 1)]))];
    }),
  );
  return (role, towards) => stances.get(role)?.get(towards) ?? 0;
}

/** Follows one seat's events, and keeps what everyone may believe of the hidden roles. */
export class RoleReader {
  #common: Belief | undefined;
  #deeds: DeedReader | undefined;
  #read = 0;

  constructor(private readonly model: Model) {}

  /** What the seat believes now: the common belief, and the roles that it knows. Undefined if it has nothing to go on. */
  read(decision: Decision): Belief | undefined {
    const view = decision.view();
    if (view.shape !== 'table' || !view.roles.length) return undefined;
    if (!this.#deeds) this.#begin(decision, view.roles);
    for (const event of decision.events(this.#read)) {
      this.#read++;
      this.#deeds?.read(event);
      if (event.type !== 'dies' || !event.role) continue;
      const shown = view.seats.map((_, seat) => (seat === event.to ? event.role : undefined));
      this.#common = this.#common?.given(shown) ?? this.#common;
    }
    return this.#common?.given(view.seats.map(({ role }) => role));
  }

  #begin(decision: Decision, roles: readonly string[]): void {
    const view = decision.imagine(new Random(0)).view('public');
    // The roles of the dead were hidden for as long as they lived.
    const shown = view.shape === 'table' ? view.seats.map(({ role, alive }) => (alive ? role : undefined)) : [];
    const stance = stanceOf(this.model, roles);
    this.#common = Belief.prior(roles, shown);
    this.#deeds = new DeedReader(roles.length, (deed) => this.#common?.witness(deed, stance));
  }
}
