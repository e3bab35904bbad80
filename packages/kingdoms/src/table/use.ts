import type { Localized, Param, PluginText } from '@peachgarden/engine';
import type { Cause } from '../abilities/activation.js';
import type { Effect } from '../define/card.js';
import type { Table } from '../define/table.js';
import { faceParam } from '../log/params.js';
import type { Demand } from '../rules/demand.js';
import { NONE } from './face.js';
import type { Face, Handle } from './face.js';
import type { Seat } from './seat.js';

/** One use of a card, from its declaration until it leaves the table. */
export class Use {
  /** One per target, in action order. A seat can be a target twice. */
  aims: readonly Aim[] = NONE;
  /** The seat that was named besides the target, for a card that asks for one. */
  named: Seat | undefined = undefined;
  /** Added to the damage that it deals to each target. */
  bonus = 0;
  /** The seat that deals its damage in place of its user. */
  source: Seat | undefined = undefined;
  /** Whether a trick can be answered before it takes effect. */
  nullifiable = true;
  /** For a response: what it answers. */
  answering: Aim | undefined = undefined;
  /** Cards turned up for this use. Those still on the table at its end are discarded. */
  revealed: readonly Handle[] = NONE;
  /** @internal The use that this one interrupts. */ outer: Use | undefined = undefined;
  /** @internal What it does instead of its effect, when it answers an occasion. */ response: Effect | undefined =
    undefined;
  /** @internal The next of the steps in `resolveUse`, and the next of `aims`. */ step = 0;
  /** @internal */ next = 0;
  /** @internal */ current: Aim | undefined = undefined;
  /** @internal The cause to go back to after each of its effects. */ cause: Cause | undefined = undefined;
  /** @internal What the current target was last asked for. */ demand: Demand | undefined = undefined;
  /** @internal How many such cards it had given before. */ given = 0;
  /** @internal A delayed trick in the judge phase, which has no real user. */ due = false;

  /** @internal */
  constructor(
    readonly table: Table,
    readonly user: Seat,
    /** What it is used as. */
    readonly card: Face,
    /** The physical cards behind it. */
    readonly cards: readonly Handle[],
  ) {}

  /** Its targets, in action order. */
  get targets(): Seat[] {
    return this.aims.map((aim) => aim.target);
  }
}

/** A use of a card, as it concerns one target. This is what a card's effect receives. */
export class Aim {
  readonly table: Table;
  /** For a delayed trick that is being judged, this is its target. */
  readonly user: Seat;
  readonly card: Face;
  /** Set this to false to make it pass this target by, who is then asked nothing. */
  effective = true;
  /** Stopped for this target by a response. */
  cancelled = false;
  /** How many cards the target must use, one after another, to cancel it. */
  answers = 1;
  /** Whether the target is asked for them at all. */
  answerable = true;
  /** @internal Traits of the target's equipment that it ignores. */ ignored: readonly string[] = NONE;

  /** @internal */
  constructor(
    readonly use: Use,
    public target: Seat,
  ) {
    this.table = use.table;
    this.user = use.user;
    this.card = use.card;
  }

  /** @internal */
  get plugin(): string {
    return this.card.id;
  }

  /** @internal */
  get name(): Param {
    return faceParam(this.card);
  }

  /** @internal */
  get text(): Localized<PluginText> {
    return this.card.type.card.text;
  }
}
