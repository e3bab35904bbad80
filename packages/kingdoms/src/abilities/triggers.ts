import { PASS, blame } from '@peachgarden/engine';
import type { Chosen } from '../define/abilities.js';
import type { Owning } from '../define/windows.js';
import { skillPrompt } from '../prompts/option-prompt.js';
import { SpecPrompt } from '../prompts/spec-prompt.js';
import { NONE, among } from '../table/face.js';
import type { Handle } from '../table/face.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';
import type { Held, ReadyTrigger } from './ability.js';
import { Activation, enterEffect, leaveEffect, toldTo } from './activation.js';
import type { Chance } from './activation.js';
import type { Hook } from './hook.js';
import { FINISHED, waits } from './step.js';
import type { Flow } from './step.js';

const NOTHING: Chosen = { cards: NONE, targets: NONE };

/** Equipment or a mark that goes while it resolves still has the rest of its chances. */
function keeps({ abilities, alive }: Seat, { ability }: Held): boolean {
  return ability.grantedBy === 'skill' ? abilities.some((held) => held.ability === ability) : alive;
}

/** Whether a trigger's own condition holds. */
function applies(held: Held, { when }: ReadyTrigger, moment: Owning): boolean {
  try {
    return when === undefined || Boolean(when(toldTo(held, moment)) ?? true);
  } catch (error) {
    throw blame(held.ability.plugin, error);
  }
}

/** Gives one trigger its chances. `accepted` means that its owner has just picked it from several. */
function* runTrigger(state: State, owner: Seat, held: Held, chance: Chance, accepted: boolean): Flow {
  const { window, moment } = chance;
  const trigger = triggerIn(window, held);
  toldTo(held, moment);
  for (let left = trigger.times?.(moment) ?? 1; left > 0; left--) {
    const activation = new Activation(owner, held, chance);
    let chosen = NOTHING;
    if (trigger.wanted !== undefined) {
      const prompt = new SpecPrompt(state, owner, activation, trigger.wanted, moment, !trigger.compulsory);
      if (state.asks(prompt)) yield prompt;
      if (!prompt.answered) return;
      chosen = prompt;
      state.cards.pick(prompt.cards, owner.bit);
    } else if (!trigger.compulsory && !accepted) {
      const prompt = skillPrompt(owner, [held.ability], true, chance);
      if (state.asks(prompt)) yield prompt;
      if (prompt.answer === PASS) return;
    }
    if (!trigger.silent) activation.announce(state, chosen.targets);
    // In place, because a copy of so many different shapes is slow.
    const whole = moment as Owning & { cards: readonly Handle[]; targets: readonly Seat[] };
    whole.cards = chosen.cards;
    whole.targets = chosen.targets;
    const { cause } = state;
    const effect = enterEffect(state, activation, trigger.effect, whole);
    if (waits(effect)) yield* effect;
    leaveEffect(state, cause);
    accepted = false;
    if (left > 1 && (!keeps(owner, held) || !applies(held, trigger, moment))) return;
  }
}

/** Gives an ability that has just left its owner the chance of a window about that. */
export function runParting(state: State, window: Hook, held: Held, owner: Seat): Flow {
  const trigger = held.ability.triggers[window.index];
  const moment = { table: state.table, owner };
  const due = trigger && owner.alive && applies(held, trigger, moment);
  return due ? runTrigger(state, owner, held, { window, moment }, false) : FINISHED;
}

/** A window as it goes round some seats. */
class Round implements Chance {
  /** The place in `order` of the seat whose chance it is. */
  index = -1;
  /** The classes of ability that this seat has not passed yet, a bit each, and the abilities that have had their chance. */
  ranks = 0;
  done: readonly string[] = NONE;

  constructor(
    readonly window: Hook,
    readonly subject: Seat,
    readonly moment: Owning,
    readonly order: readonly Seat[],
    readonly classes: number,
  ) {}

  get owner(): Seat {
    return this.order[this.index] as Seat;
  }

  /** Moves on to the next seat that has abilities waiting for their chance, and gives those. */
  nextSeat(): Held[] | undefined {
    const { order, subject, window } = this;
    while (++this.index < order.length) {
      const { owner } = this;
      if (!((owner === subject ? owner.windows : owner.anyone) & window.bit)) continue;
      if (owner !== subject || order.length > 1) this.moment.owner = owner;
      this.ranks = this.classes;
      this.done = NONE;
      const ready = this.waiting();
      if (ready !== undefined) return ready;
    }
    return undefined;
  }

  /** The seat's abilities that are waiting for their chance, all from the earliest class that has any. */
  waiting(): Held[] | undefined {
    const { window, owner, ranks, done } = this;
    let found: Held[] | undefined;
    for (const held of owner.abilities) {
      const { ability } = held;
      if (!(ability.windows & window.bit) || !(ranks & (1 << ability.rank)) || among(done, ability.id)) continue;
      const trigger = ability.triggers[window.index];
      if (trigger === undefined) continue;
      if (found !== undefined && ability.rank !== found[0]?.ability.rank) break;
      if (owner !== this.subject && !trigger.anyone) continue;
      if (owner.hasUseOf(held) && applies(held, trigger, this.moment)) {
        if (found !== undefined) found.push(held);
        else found = [held];
      }
    }
    return found;
  }
}

function triggerIn(window: Hook, { ability }: Held): ReadyTrigger {
  return ability.triggers[window.index] as ReadyTrigger;
}

/** Lets a seat say which of several abilities comes first. Gives nothing if it wants none of them. */
function* askOrder(state: State, window: Hook, moment: Owning, ready: readonly Held[]): Flow<Held | undefined> {
  const optional = ready.every((held) => !triggerIn(window, held).compulsory);
  const prompt = skillPrompt(
    moment.owner,
    ready.map(({ ability }) => ability),
    optional,
    { window, moment },
  );
  if (state.asks(prompt)) yield prompt;
  return ready.find(({ ability }) => ability.action === prompt.answer);
}

function unasked(window: Hook, ready: readonly Held[]): Held | undefined {
  for (const held of ready) if (ready.length === 1 || triggerIn(window, held).silent) return held;
  return undefined;
}

function* takeChances(state: State, round: Round, first: Held[]): Flow {
  const { window, moment } = round;
  for (let ready: Held[] | undefined = first; ready !== undefined;) {
    const { owner, done } = round;
    // A class once passed is not revisited.
    round.ranks &= -1 << (ready[0] as Held).ability.rank;
    const next = unasked(window, ready);
    const held = next ?? (yield* askOrder(state, window, moment, ready));
    if (held === undefined) round.done = done.concat(ready.map(({ ability }) => ability.id));
    else {
      round.done = done.length ? [...done, held.ability.id] : [held.ability.id];
      yield* runTrigger(state, owner, held, round, !next);
      if (window.settled?.(moment as never)) return;
    }
    ready = round.waiting();
    if (ready === undefined && (held !== undefined || !window.settled?.(moment as never))) ready = round.nextSeat();
  }
}

/** Takes a window round some seats, for the `classes` of ability. It makes no generator unless one has a chance. */
export function goRound(
  state: State,
  window: Hook,
  subject: Seat,
  moment: Owning,
  order: readonly Seat[],
  classes: number,
): Flow {
  const round = new Round(window, subject, moment, order, classes);
  const ready = round.nextSeat();
  return ready === undefined ? FINISHED : takeChances(state, round, ready);
}

/**
 * Opens a window about a seat that has just died. It still has its place in action order, and there `last`, the
 * abilities that it had, get their chance.
 */
export function* openLastWindow<Moment extends Owning>(
  state: State,
  window: Hook<Moment>,
  moment: Moment,
  last: readonly Held[],
): Flow {
  const { seats, turnSeat } = state;
  const subject = moment.owner;
  for (let step = 0; step < seats.length; step++) {
    const owner = (moment.owner = seats[(turnSeat.index + step) % seats.length] as Seat);
    yield* goRound(state, window, subject, moment, owner.alone, -1);
    for (const held of owner === subject ? last : NONE) {
      const trigger = held.ability.triggers[window.index];
      if (trigger && applies(held, trigger, moment)) yield* runTrigger(state, owner, held, { window, moment }, false);
    }
  }
}
