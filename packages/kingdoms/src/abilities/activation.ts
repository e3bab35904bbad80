import type { Localized, Param, PluginText } from '@peachgarden/engine';
import type { Owning } from '../define/windows.js';
import { NONE } from '../table/face.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';
import type { Held } from './ability.js';
import type { Hook } from './hook.js';
import { FINISHED } from './step.js';
import type { Flow, Step } from './step.js';

/** Effects nested deeper than this are taken for two plugins that set each other off for ever. */
const MAX_NESTING = 200;

/** The card or ability whose effect is running. */
export interface Cause {
  readonly user: Seat;
  /** The plugin to name if the effect throws. */
  readonly plugin: string;
  readonly name: Param;
  readonly text: Localized<PluginText> | undefined;
}

/** A window that is open, with what it tells a trigger. */
export interface Chance {
  readonly window: Hook;
  readonly moment: Owning;
}

/** An ability whose effect is running. */
export class Activation implements Cause {
  announced = false;
  /** Those that it was announced on. */
  targets: readonly Seat[] = NONE;

  constructor(
    readonly user: Seat,
    readonly held: Held,
    readonly chance?: Chance,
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

  /** Tells the table, once, that the ability is being used. That spends one that works once in a game. */
  announce(state: State, targets: readonly Seat[]): void {
    if (this.announced) return;
    const { ability } = this.held;
    this.announced = true;
    this.targets = targets;
    state.count(ability.counter);
    state.log?.activation(this.user, ability, targets);
    if (!ability.oncePerGame) return;
    this.user.spentSkills = [...this.user.spentSkills, ability.id];
    state.changes++;
    state.refresh(this.user);
  }
}

/** Adds the `holder` to what an ability is told, if it comes from another seat's skill. */
export function toldTo<Context extends Owning>({ holder }: Held, context: Context): Context {
  return holder === undefined ? context : Object.assign(context, { holder: context.table.seats[holder] });
}

/** Starts a plugin's effect, with `cause` as the current cause. Run what it gives, and then call `leaveEffect`. */
export function enterEffect<Context>(
  state: State,
  cause: Cause,
  effect: (context: Context) => Step<unknown> | void,
  context: Context,
): Flow {
  state.cause = cause;
  if (++state.nesting > MAX_NESTING)
    throw new Error(`Effects are nested more than ${MAX_NESTING} deep: an endless loop?`);
  const rest = effect(context);
  return rest ? state.pending.unwrap(rest) : FINISHED;
}

/** Makes `outer` the current cause again. */
export function leaveEffect(state: State, outer: Cause | undefined): void {
  state.pending.check();
  state.nesting--;
  state.cause = outer;
}

/** Runs a plugin's effect. The busiest rules enter and leave it themselves, which saves a generator. */
export function* runEffect<Context>(
  state: State,
  cause: Cause,
  effect: (context: Context) => Step<unknown> | void,
  context: Context,
): Flow {
  const outer = state.cause;
  yield* enterEffect(state, cause, effect, context);
  leaveEffect(state, outer);
}
