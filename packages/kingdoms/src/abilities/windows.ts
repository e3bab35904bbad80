import { PASS } from '@peachgarden/engine';
import type { Chosen } from '../define/abilities.js';
import type { Owning } from '../define/windows.js';
import { skillPrompt } from '../prompts/option-prompt.js';
import { SpecPrompt } from '../prompts/spec-prompt.js';
import { NONE, among } from '../table/face.js';
import type { Handle } from '../table/face.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';
import { ABILITY_CLASSES } from './ability.js';
import type { AbilityClass, Held, ReadyTrigger } from './ability.js';
import { Activation, runEffect, toldTo } from './activation.js';
import type { Hook } from './hook.js';
import { FINISHED, waits } from './step.js';
import type { Flow } from './step.js';

const NOTHING: Chosen = { cards: NONE, targets: NONE };

/** Equipment or a mark that goes while it resolves still has the rest of its chances. */
function keeps({ abilities, alive }: Seat, { ability }: Held): boolean {
  return ability.grantedBy === 'skill' ? abilities.some((held) => held.ability === ability) : alive;
}

/** Gives one trigger its chances. `accepted` means that its owner has just picked it from several. */
function* runTrigger(state: State, held: Held, window: Hook, moment: Owning, accepted: boolean): Flow {
  const trigger = triggerIn(window, held);
  const chance = { window, moment };
  const { owner } = toldTo(held, moment);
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
    const effect = runEffect(state, activation, trigger.effect, whole);
    if (waits(effect)) yield* effect;
    accepted = false;
    if (left > 1 && (!keeps(owner, held) || !(trigger.when?.(moment) ?? true))) return;
  }
}

/** Gives an ability that has just left its owner the chance of a window about that. */
export function runParting(state: State, window: Hook, held: Held, owner: Seat): Flow {
  const trigger = held.ability.triggers[window.index];
  const moment = { table: state.table, owner };
  const applies = trigger && owner.alive && (trigger.when?.(moment) ?? true);
  return applies ? runTrigger(state, held, window, moment, false) : FINISHED;
}

/** The abilities of `owner` that are waiting for their chance, all from the earliest class that has any. */
function waiting(
  window: Hook,
  subject: Seat,
  owner: Seat,
  moment: Owning,
  ranks: number,
  done: readonly string[],
): Held[] | undefined {
  let found: Held[] | undefined;
  for (const held of owner.abilities) {
    const { ability } = held;
    if (!(ability.windows & window.bit) || !(ranks & (1 << ability.rank)) || among(done, ability.id)) continue;
    const trigger = ability.triggers[window.index];
    if (trigger === undefined) continue;
    if (found !== undefined && ability.rank !== found[0]?.ability.rank) break;
    if (owner !== subject && !trigger.anyone) continue;
    if (owner.hasUseOf(held) && (trigger.when?.(toldTo(held, moment)) ?? true)) {
      if (found !== undefined) found.push(held);
      else found = [held];
    }
  }
  return found;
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

function* takeChances<Moment extends Owning>(
  state: State,
  window: Hook<Moment>,
  subject: Seat,
  moment: Moment,
  ranks: number,
  first: Held[],
): Flow {
  let done: readonly string[] = NONE;
  for (
    let ready: Held[] | undefined = first;
    ready !== undefined;
    ready = waiting(window, subject, moment.owner, moment, ranks, done)
  ) {
    // A class once passed is not revisited.
    ranks &= -1 << (ready[0] as Held).ability.rank;
    const next = unasked(window, ready);
    const held = next ?? (yield* askOrder(state, window, moment, ready));
    if (held === undefined) {
      done = done.concat(ready.map(({ ability }) => ability.id));
      continue;
    }
    done = done.length ? [...done, held.ability.id] : [held.ability.id];
    yield* runTrigger(state, held, window, moment, !next);
    if (window.settled?.(moment)) return;
  }
}

/** Gives each seat its chances from the place `from` in `order` on. It makes no generator until one of them has any. */
function goRound<Moment extends Owning>(
  state: State,
  window: Hook<Moment>,
  subject: Seat,
  moment: Moment,
  ranks: number,
  order: readonly Seat[],
  from: number,
): Flow {
  for (let index = from; index < order.length; index++) {
    const owner = order[index] as Seat;
    if (!((owner === subject ? owner.windows : owner.anyone) & window.bit)) continue;
    moment.owner = owner;
    const ready = waiting(window, subject, owner, moment, ranks, NONE);
    if (ready !== undefined) return goOn(state, window, subject, moment, ranks, order, index, ready);
  }
  return FINISHED;
}

function* goOn<Moment extends Owning>(
  state: State,
  window: Hook<Moment>,
  subject: Seat,
  moment: Moment,
  ranks: number,
  order: readonly Seat[],
  index: number,
  ready: Held[],
): Flow {
  yield* takeChances(state, window, subject, moment, ranks, ready);
  if (!window.settled?.(moment)) yield* goRound(state, window, subject, moment, ranks, order, index + 1);
}

/**
 * Opens a timing window about the seat `moment.owner`. Seats get their chance in action order; one seat takes marks,
 * then skills, then equipment, and chooses the order within each. `only` keeps to one of those classes.
 */
export function openWindow<Moment extends Owning>(
  state: State,
  window: Hook<Moment>,
  moment: Moment,
  only?: AbilityClass,
): Flow {
  if (!state.hears(window, moment.owner)) return FINISHED;
  const ranks = only ? 1 << ABILITY_CLASSES.indexOf(only) : -1;
  const { owner } = moment;
  if (state.anyone & window.bit) return goRound(state, window, owner, moment, ranks, state.actionOrder(), 0);
  const ready = waiting(window, owner, owner, moment, ranks, NONE);
  return ready ? takeChances(state, window, owner, moment, ranks, ready) : FINISHED;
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
    const ready = waiting(window, subject, owner, moment, -1, NONE);
    if (ready !== undefined) yield* takeChances(state, window, subject, moment, -1, ready);
    for (const held of owner === subject ? last : NONE) {
      const trigger = held.ability.triggers[window.index];
      if (trigger && (trigger.when?.(toldTo(held, moment)) ?? true))
        yield* runTrigger(state, held, window, moment, false);
    }
  }
}

/** Whether a seat has a trigger in a window. `State.hears` is quicker, and may say yes for another window's sake. */
export function listens({ abilities }: Seat, window: Hook): boolean {
  return abilities.some(({ ability }) => ability.triggers[window.index] !== undefined);
}
