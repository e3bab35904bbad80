import { InputError, SKILL_PREFIX, blame } from '@peachgarden/engine';
import type { Localized, Param, PluginText } from '@peachgarden/engine';
import type { Conversion, Modifier, PlayAction, Trigger } from '../define/abilities.js';
import type { CardDefinition } from '../define/card.js';
import type { SkillDefinition } from '../define/general.js';
import type { MarkDefinition } from '../define/mark.js';
import { QUERIES } from '../define/queries.js';
import { Wanted } from '../define/specs.js';
import { WINDOWS } from '../define/windows.js';
import type { Owning } from '../define/windows.js';
import { rulesMessages } from '../log/messages.js';
import { textField } from '../log/params.js';
import { NONE, intern } from '../table/face.js';
import type { Face, Handle } from '../table/face.js';
import type { CardType } from './card-type.js';
import { isPackHook, packHook } from './hook.js';
import type { Hook } from './hook.js';
import type { Rulebook } from './rulebook.js';

/** A trigger in one fixed shape, which keeps a window's loop fast. */
export interface ReadyTrigger extends Omit<Trigger<Owning>, 'cards' | 'targets'> {
  /** Absent if its owner picks nothing. */
  readonly wanted: Wanted<Owning> | undefined;
}

/** A conversion, with the pick that starts it. */
export interface ReadyConversion extends Omit<Conversion, 'cards'> {
  readonly wanted: Wanted<Owning>;
  readonly action: string;
  readonly into: CardType;
}

/** A play-phase action in one fixed shape. */
export interface ReadyAction extends Omit<PlayAction, 'cards' | 'targets'> {
  readonly wanted: Wanted<Owning>;
}

/** What grants an ability, in the order in which one seat's abilities get their chance. */
export const ABILITY_CLASSES = ['mark', 'skill', 'card'] as const;

export type AbilityClass = (typeof ABILITY_CLASSES)[number];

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

function hookOf(plugin: string, id: string, builtIn: Readonly<Record<string, Hook>>): Hook {
  if (Object.hasOwn(builtIn, id)) return builtIn[id] as Hook;
  if (isPackHook(id)) return packHook(id);
  throw blame(plugin, new Error(`"${id}" is not one of: ${Object.keys(builtIn).join(', ')}.`));
}

/** What a skill, an equipped card or a mark does, made ready for play. */
export class Ability {
  readonly id: string;
  readonly text: Localized<PluginText> | undefined;
  readonly name: Param;
  readonly rule: Param | undefined;
  /** The pick that activates it. */
  readonly action: string;
  readonly rank: number;
  /** Its place in a table's counts. */
  readonly counter: number;
  readonly triggers: (ReadyTrigger | undefined)[] = [];
  readonly modifiers: (Modifier<unknown, Owning> | undefined)[] = [];
  readonly conversions: readonly ReadyConversion[];
  readonly play: ReadyAction | undefined;
  /** The traits of the cards that it can make out of others. */
  readonly makes: readonly string[];
  /** For a mark: the skills that it lends. */
  lends: readonly Held[] = NONE;
  /** The bits of its windows, of those in which it acts whichever seat they are about, and of its queries. */
  windows = 0;
  anyone = 0;
  queries = 0;

  /** `plugin` is the id to name if it throws. */
  constructor(
    readonly source: SkillDefinition | CardDefinition | MarkDefinition,
    readonly grantedBy: AbilityClass,
    readonly plugin: string,
    book: Rulebook,
  ) {
    const { id, text, on = {}, modify = {}, converts = [], action } = source;
    this.id = id;
    this.text = text;
    this.name = grantedBy === 'mark' ? (textField(text, 'name') ?? id) : { key: `${grantedBy}.${id}.name` };
    this.rule = textField(text, 'rule');
    this.action = intern(SKILL_PREFIX + id);
    this.rank = ABILITY_CLASSES.indexOf(grantedBy);
    this.counter = book.counter(id, grantedBy === 'mark' ? 'mark' : 'skill');
    for (const [window, trigger] of Object.entries(on) as [string, Trigger<Owning>][]) {
      const { when, compulsory, silent, anyone, times, cards, targets, effect } = trigger;
      const { index, bit } = hookOf(plugin, window, WINDOWS);
      this.windows |= bit;
      if (anyone) this.anyone |= bit;
      this.triggers[index] = {
        when: guarded(plugin, when),
        compulsory: Boolean(compulsory || silent),
        silent,
        anyone,
        times: guarded(plugin, times),
        wanted: cards || targets ? new Wanted({ cards, targets }) : undefined,
        effect,
      };
    }
    for (const [query, modifier] of Object.entries(modify)) {
      const { index, bit } = hookOf(plugin, query, QUERIES);
      this.queries |= bit;
      this.modifiers[index] = modifier as Modifier<unknown, Owning>;
    }
    this.conversions = [converts].flat().map(({ as, cards = {}, only, when }) => {
      const into = book.find(as);
      if (!into) throw new InputError('error.missing-card', { plugin, card: as }, rulesMessages);
      const wanted = new Wanted({ cards });
      return { as, wanted, only, when: guarded(plugin, when), into, action: intern(`${id}:${as}`) };
    });
    this.makes = this.conversions.flatMap(({ into }) => into.traits);
    this.play = action
      ? { once: action.once, when: guarded(plugin, action.when), wanted: new Wanted(action), effect: action.effect }
      : undefined;
  }
}

/** An ability that a seat has now, with the equipped card that grants it, if one does. */
export interface Held {
  readonly ability: Ability;
  readonly card: Handle | undefined;
  readonly face: Face | undefined;
}
