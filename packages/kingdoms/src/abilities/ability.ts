import { SKILL_PREFIX, blame } from '@peachgarden/engine';
import type { Localized, Param, PluginText } from '@peachgarden/engine';
import { Wanted } from '../define/specs.js';
import type { CardSpec, SeatSpec } from '../define/specs.js';
import { NONE, intern } from '../table/face.js';
import type { Face, Handle } from '../table/face.js';
import type { Seat } from '../table/seat.js';
import type { Step } from './step.js';

/** What the owner of an ability chose for it. */
export interface Chosen {
  /** The cards picked for `cards`. They have not moved: the effect spends them. */
  readonly cards: readonly Handle[];
  /** The seats picked for `targets`, in the order picked. */
  readonly targets: readonly Seat[];
}

/** Something that an ability does in a timing window. `Moment` is what that window tells it. */
export interface Trigger<Moment> {
  /** Whether it applies, checked when its chance comes. Use public facts only: being asked must not tell a secret. */
  readonly when?: (moment: Moment) => boolean;
  /** Its owner is not asked. */
  readonly compulsory?: boolean;
  /** Neither asked nor announced: for bookkeeping, or for an effect that does its own asking. */
  readonly silent?: boolean;
  /** Applies whichever seat the window is about, not only its owner. */
  readonly anyone?: boolean;
  /** How many chances it gets in one window; 1 if absent. */
  readonly times?: (moment: Moment) => number;
  /** Cards that its owner must pick to go ahead. */
  readonly cards?: CardSpec<Moment>;
  /** Seats that its owner must pick to go ahead. */
  readonly targets?: SeatSpec<Moment>;
  /** What it does. */
  readonly effect: (moment: Moment & Chosen) => Step<unknown> | void;
}

/** A trigger in one fixed shape, which keeps a window's loop fast. */
export interface ReadyTrigger extends Omit<Trigger<Owned>, 'cards' | 'targets'> {
  /** Absent if its owner picks nothing. */
  readonly wanted: Wanted<Owned> | undefined;
}

/** Changes the answer to a query: it gets the answer so far, and returns the new one. */
export type Modifier<Value, Question> = (value: Value, question: Question) => Value;

/** What every window and query tells an ability. */
export interface Owned {
  owner: Seat;
}

/** A timing window or a query. Each has a bit, so that one that nobody listens to costs a single test. */
export class Hook<Context extends Owned = Owned> {
  readonly bit: number;

  /** A window closes early once `settled` holds. */
  constructor(
    readonly index: number,
    readonly settled?: (context: Context) => boolean,
  ) {
    if (index > 31) throw new RangeError('A table has at most 32 windows and 32 queries.');
    this.bit = 1 << index;
  }
}

/** The windows and the queries of one set of rules, by name. */
export interface Hooks {
  readonly windows: Readonly<Record<string, { readonly index: number }>>;
  readonly queries: Readonly<Record<string, { readonly index: number }>>;
}

/** The order in which one seat's abilities get their chance. */
export const ABILITY_CLASSES = ['mark', 'skill', 'card'] as const;

/** What grants an ability. */
export type AbilityClass = (typeof ABILITY_CLASSES)[number];

/** The part of a skill, a card or a mark that the table runs. */
export interface AbilitySource {
  readonly id: string;
  readonly text?: Localized<PluginText>;
  readonly on?: object;
  readonly modify?: object;
}

/** Wraps a plugin's function, if it gave one, so that what it throws carries the plugin's name. */
export function guarded<Call extends ((a: never, b: never, c: never) => unknown) | undefined>(
  plugin: string,
  call: Call,
): Call {
  if (!call) return undefined as Call;
  return ((a: never, b: never, c: never) => {
    try {
      return call(a, b, c);
    } catch (error) {
      throw blame(plugin, error);
    }
  }) as Call;
}

function entries<T>(plugin: string, given: object | undefined, hooks: Hooks['windows']): [number, T][] {
  return Object.entries(given ?? {}).map(([name, value]) => {
    const hook = Object.hasOwn(hooks, name) ? hooks[name] : undefined;
    if (!hook) throw blame(plugin, new Error(`"${name}" is not one of: ${Object.keys(hooks).join(', ')}.`));
    return [hook.index, value as T];
  });
}

/** The triggers and modifiers of a skill, an equipped card or a mark, indexed by window and query. */
export class Ability {
  readonly id: string;
  readonly text: Localized<PluginText> | undefined;
  readonly name: Param;
  readonly rule: Param | undefined;
  /** The pick that activates it. */
  readonly action: string;
  readonly rank: number;
  readonly triggers: (ReadyTrigger | undefined)[] = [];
  readonly modifiers: (Modifier<unknown, Owned> | undefined)[] = [];
  windows = 0;
  /** The windows in which it acts whichever seat they are about. */
  anyone = 0;
  queries = 0;
  /** Whether it offers its owner picks of its own, such as a conversion. */
  ways = false;
  /** The traits of the cards that it can make out of others. */
  makes: readonly string[] = NONE;

  /** `plugin` is the id to name if it throws. `counter` is its place in the table's counts. */
  constructor(
    source: AbilitySource,
    readonly grantedBy: AbilityClass,
    readonly plugin: string,
    readonly counter: number,
    hooks: Hooks,
  ) {
    this.id = source.id;
    this.text = source.text;
    this.name =
      grantedBy === 'mark' ? (textField(source.text, 'name') ?? source.id) : { key: `${grantedBy}.${source.id}.name` };
    this.rule = textField(source.text, 'rule');
    this.action = intern(SKILL_PREFIX + source.id);
    this.rank = ABILITY_CLASSES.indexOf(grantedBy);
    for (const [index, trigger] of entries<Trigger<Owned>>(plugin, source.on, hooks.windows)) {
      const { when, compulsory, silent, anyone, times, cards, targets, effect } = trigger;
      this.triggers[index] = {
        when: guarded(plugin, when),
        compulsory: Boolean(compulsory || silent),
        silent,
        anyone,
        times: guarded(plugin, times),
        wanted: cards || targets ? new Wanted({ cards, targets }) : undefined,
        effect,
      };
      this.windows |= 1 << index;
      if (trigger.anyone) this.anyone |= 1 << index;
    }
    for (const [index, modifier] of entries<Modifier<unknown, Owned>>(plugin, source.modify, hooks.queries)) {
      this.modifiers[index] = modifier;
      this.queries |= 1 << index;
    }
  }
}

/** An ability that a seat has now, with the equipped card that grants it, if one does. */
export interface Held {
  readonly ability: Ability;
  readonly card: Handle | undefined;
  readonly face: Face | undefined;
}

/** One field of a plugin's text in every language that has it. */
export function textField(text: Localized<PluginText> | undefined, field: string): Param | undefined {
  const found = Object.entries(text ?? {}).flatMap(([locale, fields]): [string, string][] => {
    const value = Object.hasOwn(fields, field) ? fields[field] : undefined;
    return value === undefined ? [] : [[locale, value]];
  });
  return found.length ? { text: Object.fromEntries(found) } : undefined;
}
