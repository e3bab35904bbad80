import type { Localized, Param, PluginText } from '@peachgarden/engine';
import { seatParam } from '../log/events.js';
import type { CardTable, Cause } from '../table/card-table.js';
import type { Handle } from '../table/face.js';
import type { Seat } from '../table/seat.js';
import type { Chosen, Held } from './ability.js';
import type { Flow, Step } from './step.js';

/** An ability whose effect is running. */
export class Activation implements Cause {
  announced = false;

  constructor(
    readonly user: Seat,
    readonly held: Held,
  ) {}

  get plugin(): string {
    return this.held.ability.plugin;
  }

  get name(): Param {
    return this.held.ability.name;
  }

  get text(): Localized<PluginText> | undefined {
    return this.held.ability.text;
  }

  /** Tells the table, once, that the ability is being used. */
  announce(table: CardTable, targets: readonly Seat[]): void {
    if (this.announced) return;
    const { ability } = this.held;
    this.announced = true;
    table.count(ability.counter);
    table.listener?.({
      key: targets.length ? 'table.activates-on' : 'table.activates',
      params: {
        by: seatParam(this.user),
        skill: ability.name,
        ...(targets.length > 0 && { targets: targets.map(seatParam) }),
      },
    });
  }
}

function* finishEffect(table: CardTable, rest: Step<unknown>, outer: Cause | undefined): Flow {
  yield* rest;
  table.leave(outer);
}

/** Runs a plugin's effect, with `cause` as the current cause. */
export function runEffect<Context>(
  table: CardTable,
  cause: Cause,
  effect: (context: Context) => Step<unknown> | void,
  context: Context,
): Flow | undefined {
  const outer = table.enter(cause);
  const rest = effect(context);
  if (rest && !table.handoff.finishes(rest)) return finishEffect(table, rest, outer);
  return void table.leave(outer);
}

/** Adds what was chosen to a moment. In place, because a copy of so many different shapes is slow. */
export function withChoice<Moment>(moment: Moment, { cards, targets }: Chosen): Moment & Chosen {
  const whole = moment as Moment & { cards: readonly Handle[]; targets: readonly Seat[] };
  whole.cards = cards;
  whole.targets = targets;
  return whole;
}
