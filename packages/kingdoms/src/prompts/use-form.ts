import type { Demand } from '../rules/demand.js';
import { canName, canTarget, maxTargets } from '../rules/legality.js';
import { NONE } from '../table/face.js';
import type { Handle, Face } from '../table/face.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';
import type { Form } from './form.js';

/** The targets of a card that is being used, freely or on demand. The card itself was the first pick. */
export class UseForm implements Form {
  minCards = 1;
  maxCards = 1;
  readonly free = false;
  minSeats = 0;

  constructor(
    protected readonly state: State,
    public user: Seat,
    public demand: Demand | undefined,
    public card: Face,
  ) {}

  /** Makes this the form for another card. */
  of(card: Face): this {
    this.card = card;
    this.minSeats = 0;
    return this;
  }

  pool(): readonly Handle[] {
    return NONE;
  }

  acceptsCard(card: Handle, chosen: readonly Handle[]): boolean {
    return !chosen.includes(card);
  }

  seatsFor(_cards: readonly Handle[]): number {
    const { state, user, card, demand } = this;
    if (demand !== undefined) {
      // A demand settles the first target; only more may be picked.
      const open = demand.target !== undefined && demand.occasion === undefined && !demand.only;
      return open ? Math.max(0, maxTargets(state, user, card) - 1) : 0;
    }
    const { minTargets, names } = card.type;
    this.minSeats = names !== undefined ? 2 : minTargets;
    return names !== undefined ? 2 : Math.max(minTargets, maxTargets(state, user, card));
  }

  acceptsSeat(seat: Seat, chosen: readonly Seat[]): boolean {
    const { state, user, card, demand } = this;
    const settled = demand?.target;
    if (demand !== undefined && settled !== undefined)
      return seat !== settled && canTarget(state, user, card, seat, [settled, ...chosen], demand.anyDistance);
    const target = chosen[0];
    return target !== undefined && card.type.names !== undefined
      ? canName(state, user, card, target, seat)
      : canTarget(state, user, card, seat, chosen, false);
  }
}
