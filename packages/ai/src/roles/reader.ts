import { Random } from '@peachgarden/engine';
import type { Decision } from '@peachgarden/engine';
import type { Model } from '../learned/model.js';
import { stageName, stakeOf } from '../learned/rows.js';
import { Belief } from './belief.js';
import type { Stance } from './belief.js';
import { DeedReader } from './deeds.js';

/** A side of one needs the others to wear each other down, so its leanings are this much weaker than a team's. */
const ALONE = 0.7;

/**
 * How each of the living `roles` stands to each other: how the evaluation moves its side's odds when the other grows
 * stronger. A rival side counts by the square of its seats, so one that stands alone is little feared.
 */
function stanceOf(model: Model, roles: readonly string[]): Stance {
  const stage = stageName(roles);
  const sides = roles.map((role) => model.role(role).side);
  const stake = (side: string, role: string): number =>
    stakeOf(model.row(model.role(role), side, stage), 2 / roles.length);
  const gain = (own: string, other: string): number => {
    let [theirs, all] = [0, 0];
    for (const rival of sides.filter((side) => side !== own)) {
      const seats = sides.filter((side) => side === rival).length;
      theirs += seats * stake(rival, other);
      all += seats;
    }
    return stake(own, other) - theirs / (all || 1);
  };
  const stances = new Map(
    roles.map((role) => {
      const { side } = model.role(role);
      const others = roles.filter((other) => model.role(other).side !== side);
      const alone = others.length === roles.length - 1 && new Set(sides).size > 2;
      const most = Math.max(...others.map((other) => Math.abs(gain(side, other)))) / (alone ? ALONE : 1) || 1;
      return [role, new Map(roles.map((other) => [other, others.includes(other) ? gain(side, other) / most : 1]))];
    }),
  );
  return (role, towards) => stances.get(role)?.get(towards) ?? 0;
}

/** Follows one seat's events, and keeps what everyone may believe of the hidden roles. */
export class RoleReader {
  #common: Belief | undefined;
  #deeds: DeedReader | undefined;
  #living: readonly string[] = [];
  #stance: Stance = () => 0;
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
      if (this.#living.includes(event.role)) this.#seat(this.#living.toSpliced(this.#living.indexOf(event.role), 1));
    }
    return this.#common?.given(view.seats.map(({ role }) => role));
  }

  #begin(decision: Decision, roles: readonly string[]): void {
    const view = decision.imagine(new Random(0)).view('public');
    // The roles of the dead were hidden for as long as they lived.
    const shown = view.shape === 'table' ? view.seats.map(({ role, alive }) => (alive ? role : undefined)) : [];
    this.#seat(roles);
    this.#common = Belief.prior(roles, shown);
    this.#deeds = new DeedReader(roles.length, (deed) => this.#common?.witness(deed, this.#stance));
  }

  #seat(living: readonly string[]): void {
    this.#living = living;
    this.#stance = stanceOf(this.model, living);
  }
}
