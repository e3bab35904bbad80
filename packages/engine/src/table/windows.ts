import { PASS } from '../position/actions.js';
import { ABILITY_CLASSES } from './ability.js';
import type { AbilityClass, Chosen, Held, Hook, Owned, ReadyTrigger } from './ability.js';
import { Activation, runEffect, withChoice } from './activation.js';
import type { CardTable } from './card-table.js';
import { NONE, among } from './face.js';
import { skillPrompt } from './prompts/option-prompt.js';
import { SpecPrompt } from './prompts/spec-prompt.js';
import type { Seat } from './seat.js';
import type { Flow } from './step.js';

const NOTHING: Chosen = { cards: NONE, targets: NONE };

/** Gives one trigger its chances. `accepted` means that its owner has just picked it from several. */
export function* runTrigger(
  table: CardTable,
  held: Held,
  trigger: ReadyTrigger,
  moment: Owned,
  accepted: boolean,
): Flow {
  const { owner } = moment;
  for (let left = trigger.times?.(moment) ?? 1; left > 0; left--) {
    const activation = new Activation(owner, held);
    let chosen = NOTHING;
    if (trigger.wanted !== undefined) {
      const prompt = new SpecPrompt(table, owner, activation, trigger.wanted, moment, !trigger.compulsory);
      if (table.asks(prompt)) yield prompt;
      if (!prompt.answered) return;
      chosen = prompt;
      table.cards.pick(prompt.cards, owner.bit);
    } else if (!trigger.compulsory && !accepted) {
      const prompt = skillPrompt(owner, [held.ability], true);
      if (table.asks(prompt)) yield prompt;
      if (prompt.answer === PASS) return;
    }
    if (!trigger.silent) activation.announce(table, chosen.targets);
    const flow = runEffect(table, activation, trigger.effect, withChoice(moment, chosen));
    if (flow !== undefined) yield* flow;
    accepted = false;
    if (left > 1 && !(owner.alive && (trigger.when?.(moment) ?? true))) return;
  }
}

/** The abilities of `owner` that are waiting for their chance, all from the earliest class that has any. */
function waiting(
  window: Hook<never>,
  subject: Seat,
  owner: Seat,
  moment: Owned,
  ranks: number,
  done: readonly string[],
): Held[] | undefined {
  let found: Held[] | undefined;
  for (const held of owner.abilities) {
    const { ability } = held;
    if (!(ability.windows & window.bit) || !(ranks & (1 << ability.rank)) || among(done, ability.id)) continue;
    if (found !== undefined && ability.rank !== found[0]?.ability.rank) break;
    const trigger = ability.triggers[window.index] as ReadyTrigger;
    if ((owner === subject || trigger.anyone) && owner.enjoys(held) && (trigger.when?.(moment) ?? true)) {
      if (found !== undefined) found.push(held);
      else found = [held];
    }
  }
  return found;
}

function triggerIn(window: Hook<never>, { ability }: Held): ReadyTrigger {
  return ability.triggers[window.index] as ReadyTrigger;
}

/** Lets a seat say which of several abilities comes first. Gives nothing if it wants none of them. */
function* askOrder(table: CardTable, window: Hook<never>, owner: Seat, ready: readonly Held[]): Flow<Held | undefined> {
  const optional = ready.every((held) => !triggerIn(window, held).compulsory);
  const prompt = skillPrompt(
    owner,
    ready.map(({ ability }) => ability),
    optional,
  );
  if (table.asks(prompt)) yield prompt;
  return ready.find(({ ability }) => ability.action === prompt.answer);
}

function unasked(window: Hook<never>, ready: readonly Held[]): Held | undefined {
  for (const held of ready) if (ready.length === 1 || triggerIn(window, held).silent) return held;
  return undefined;
}

function* takeChances<Moment extends Owned>(
  table: CardTable,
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
    const held = next ?? (yield* askOrder(table, window, moment.owner, ready));
    if (held === undefined) {
      done = done.concat(ready.map(({ ability }) => ability.id));
      continue;
    }
    done = done.length ? [...done, held.ability.id] : [held.ability.id];
    yield* runTrigger(table, held, triggerIn(window, held), moment, !next);
    if (window.settled?.(moment)) return;
  }
}

function* goRound<Moment extends Owned>(table: CardTable, window: Hook<Moment>, moment: Moment, ranks: number): Flow {
  const subject = moment.owner;
  const order = table.actionOrder();
  for (let index = 0; index < order.length; index++) {
    const owner = order[index] as Seat;
    if (!(owner.windows & window.bit)) continue;
    moment.owner = owner;
    const ready = waiting(window, subject, owner, moment, ranks, NONE);
    if (ready !== undefined) yield* takeChances(table, window, subject, moment, ranks, ready);
    if (window.settled?.(moment)) return;
  }
}

/**
 * Opens a timing window about the seat `moment.owner`. Seats get their chance in action order; one seat takes marks,
 * then skills, then equipment, and chooses the order within each. `only` keeps to one of those classes.
 */
export function openWindow<Moment extends Owned>(
  table: CardTable,
  window: Hook<Moment>,
  moment: Moment,
  only?: AbilityClass,
): Flow | undefined {
  const ranks = only ? 1 << ABILITY_CLASSES.indexOf(only) : -1;
  if (table.anyone & window.bit) return goRound(table, window, moment, ranks);
  const { owner } = moment;
  const ready = waiting(window, owner, owner, moment, ranks, NONE);
  return ready && takeChances(table, window, owner, moment, ranks, ready);
}
