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
import type { Handle } from '../table/face.js';
import type { CardType } from './card-type.js';
import { guarded } from './guarded.js';
import { ABILITY_CLASSES, isPackHook, packHook } from './hook.js';
import type { AbilityClass, Hook } from './hook.js';
import type { Rulebook } from './rulebook.js';

/** A trigger in one fixed shape, which keeps a window's loop fast. */
export interface ReadyTrigger extends Omit<Trigger<Owning>, 'cards' | 'targets'> {
  /** Absent if its owner picks nothing. */
  readonly wanted: Wanted<Owning> | undefined;
}

/** A conversion, with the pick that starts it. */
export interface ReadyConversion extends Omit<Conversion, 'cards' | 'as'> {
  /** It is offered only if the deck has the card that it makes. */
  readonly fromDeck: boolean;
  readonly wanted: Wanted<Owning>;
  readonly action: string;
  readonly into: CardType;
}

/** A play-phase action in one fixed shape. */
export interface ReadyAction extends Omit<PlayAction, 'cards' | 'targets' | 'when'> {
  /** Set if the targets are not chosen. */
  readonly everyTarget: Extract<PlayAction['targets'], string> | undefined;
  readonly wanted: Wanted<Owning>;
}

function hookOf(plugin: string, id: string, builtIn: Readonly<Record<string, Hook>>): Hook {
  if (Object.hasOwn(builtIn, id)) return builtIn[id] as Hook;
  if (isPackHook(id)) return packHook(id);
  throw blame(plugin, new Error(`"${id}" is not one of: ${Object.keys(builtIn).join(', ')}.`));
}

function readyAction(plugin: string, { once, usable, when, cards, targets, effect }: PlayAction): ReadyAction {
  const picked = typeof targets === 'object';
  return {
    once,
    usable: guarded(plugin, usable ?? when),
    everyTarget: picked ? undefined : targets,
    wanted: new Wanted({ cards, targets: picked ? targets : undefined }),
    effect,
  };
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
  /** What it is ignored or disabled by: a skill's own traits, or those of its card. */
  readonly traits: readonly string[];
  /** For a limited or an awakening skill. */
  readonly oncePerGame: boolean;
  /** A mark that only counts: no seat needs its abilities worked out again on its account. */
  readonly inert: boolean;
  /** For a skill: what it lets the other seats do. */
  readonly others: Ability | undefined;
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
    const { limited, awakening, others, traits = NONE } = source as SkillDefinition;
    this.id = id;
    this.text = text;
    this.name = grantedBy === 'mark' ? (textField(text, 'name') ?? id) : { key: `${grantedBy}.${id}.name` };
    this.rule = textField(text, 'rule');
    this.action = intern(SKILL_PREFIX + id);
    this.rank = ABILITY_CLASSES.indexOf(grantedBy);
    this.counter = book.counter(id, grantedBy === 'mark' ? 'mark' : 'skill');
    this.traits = grantedBy === 'card' ? book.card(id).traits : traits;
    this.oncePerGame = Boolean(limited || awakening);
    this.others = others && new Ability({ id, text, ...others } as SkillDefinition, grantedBy, plugin, book);
    for (const [window, trigger] of Object.entries(on) as [string, Trigger<Owning>][]) {
      const { when, compulsory, silent, anyone, times, cards, targets, effect } = trigger;
      const { index, bit } = hookOf(plugin, window, WINDOWS);
      this.windows |= bit;
      if (anyone) this.anyone |= bit;
      this.triggers[index] = {
        when,
        compulsory: Boolean(compulsory || silent || awakening),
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
    this.conversions = [converts].flat().flatMap(({ as, cards = {}, only, when, faceDown }) => {
      const fromDeck = typeof as === 'function';
      const wanted = new Wanted({ cards });
      return (fromDeck ? book.matching(guarded(plugin, as)) : [book.find(as)]).map((into) => {
        if (!into) throw new InputError('error.missing-card', { plugin, card: String(as) }, rulesMessages);
        const action = intern(`${id}:${into.card.id}`);
        return { fromDeck, wanted, only, when: guarded(plugin, when), faceDown, into, action };
      });
    });
    this.makes = [...new Set(this.conversions.flatMap(({ into }) => into.traits))];
    this.play = action && readyAction(plugin, action);
    const { lends, disables } = source as MarkDefinition;
    this.inert = !(this.windows || this.queries || this.conversions.length || action || lends || disables);
  }
}

/** An ability that a seat has now, with the equipped card that grants it, if one does. */
export interface Held {
  readonly ability: Ability;
  readonly card: Handle | undefined;
  /** The number of the other seat whose skill grants it, if one does. */
  readonly holder: number | undefined;
}
