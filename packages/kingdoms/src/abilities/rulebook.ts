import { InputError, blame, findId } from '@peachgarden/engine';
import type { Card, Player } from '@peachgarden/engine';
import type { Abilities, Conversion, PlayAction } from '../define/abilities.js';
import type { CardDefinition, Delay, Effect, Responses, TargetRule, Targets } from '../define/card.js';
import type { General } from '../define/general.js';
import type { MarkDefinition } from '../define/mark.js';
import { QUERIES } from '../define/queries.js';
import { Wanted, least, most } from '../define/specs.js';
import { WINDOWS } from '../define/windows.js';
import type { Owning } from '../define/windows.js';
import { rulesMessages } from '../log/messages.js';
import { Face, NONE, intern } from '../table/face.js';
import type { CardType } from '../table/face.js';
import { Ability, guarded } from './ability.js';
import type { AbilityClass, AbilitySource, Held } from './ability.js';

/** The trait that a card gets for each occasion that it responds to. */
export const OCCASION_TRAITS = { dying: 'answers-dying', trick: 'answers-trick' } as const;

const HOOKS = { windows: WINDOWS, queries: QUERIES };

/** A conversion, with the pick that starts it. */
export interface RuledConversion extends Omit<Conversion, 'cards'> {
  readonly wanted: Wanted<Owning>;
  readonly action: string;
  readonly into: RuledCard;
}

/** A play-phase action in one fixed shape. */
export interface RuledAction extends Omit<PlayAction, 'cards' | 'targets'> {
  readonly wanted: Wanted<Owning>;
}

/** An ability, with the parts that only these rules know. */
export class RuledAbility extends Ability {
  conversions: readonly RuledConversion[] = NONE;
  readonly play: RuledAction | undefined;

  constructor(source: AbilitySource & Abilities, grantedBy: AbilityClass, plugin: string, counter: number) {
    super(source, grantedBy, plugin, counter, HOOKS);
    const { action } = source;
    this.ways = action !== undefined || source.converts !== undefined;
    this.play = action
      ? {
          once: action.once,
          when: guarded(plugin, action.when),
          wanted: new Wanted(action),
          effect: action.effect,
        }
      : undefined;
  }
}

/** A card definition in one fixed shape, with its defaults settled. */
export class RuledCard implements CardType {
  readonly traits: readonly string[];
  readonly slot: string | undefined;
  ability: RuledAbility | undefined = undefined;
  /** Set if the targets are not chosen. */
  readonly everyTarget: Exclude<Targets, TargetRule> | undefined;
  readonly minTargets: number;
  readonly maxTargets: number;
  readonly orSelf: boolean;
  readonly within: TargetRule['within'];
  readonly filter: TargetRule['filter'];
  readonly names: TargetRule['names'];
  /** Whether it can be used in the play phase. */
  readonly active: boolean;
  readonly reactive: boolean;
  readonly usable: CardDefinition['usable'];
  /** Whether it has conditions of its own, which might depend on suit or rank. */
  readonly particular: boolean;
  /** The id of the card whose limit it counts toward. */
  limitId: string | undefined = undefined;
  limit = Infinity;
  readonly trick: boolean;
  readonly cancelledBy: string | undefined;
  readonly affects: CardDefinition['affects'];
  readonly begin: CardDefinition['begin'];
  readonly effect: Effect | undefined;
  readonly responds: Responses | undefined;
  readonly delayed: Delay | undefined;
  readonly recast: boolean;
  readonly range: number;
  /** Its face when no physical card is behind it. */
  readonly blank: Face;

  constructor(
    readonly card: CardDefinition,
    readonly counter: number,
  ) {
    const { id, kind, slot, delayed, responds, usable, affects, targets = slot && 'self' } = card;
    const rule = typeof targets === 'object' ? targets : undefined;
    const occasions = (['dying', 'trick'] as const).filter((occasion) => responds?.[occasion]);
    const implied = [kind, slot ?? [], delayed ? 'delayed' : [], occasions.map((name) => OCCASION_TRAITS[name])];
    this.traits = [...new Set([id, ...(card.traits ?? []), ...implied.flat()])].map(intern);
    this.slot = slot;
    this.everyTarget = typeof targets === 'string' ? targets : undefined;
    this.minTargets = rule ? Math.max(1, least(rule)) : 0;
    this.maxTargets = rule ? most(rule) : 0;
    this.orSelf = rule ? rule.orSelf === true : targets !== 'all-others';
    this.within = rule?.within;
    this.filter = guarded(id, rule?.filter);
    this.names = guarded(id, rule?.names);
    this.active = targets !== undefined;
    this.reactive = !this.active || occasions.length > 0;
    this.usable = guarded(id, usable);
    this.particular = Boolean(usable ?? this.filter ?? this.names ?? responds);
    this.trick = kind === 'trick';
    this.cancelledBy = card.cancelledBy;
    this.affects = guarded(id, affects);
    this.begin = card.begin ?? undefined;
    this.effect = card.effect ?? undefined;
    this.responds = responds;
    this.delayed = delayed ? { hits: guarded(id, delayed.hits), missed: delayed.missed } : undefined;
    this.recast = card.recast ?? false;
    this.range = card.range ?? 0;
    this.blank = new Face(this, undefined, 0, undefined, -1);
  }
}

/** What the rules know about a face. */
export function rulesOf(face: Face): RuledCard {
  return face.type as RuledCard;
}

/** What the rules know about an ability. */
export function waysOf({ ability }: Held): RuledAbility {
  return ability as RuledAbility;
}

/** The registered plugins, each made ready when it first comes into play, so that the rest cost nothing. */
export class Rulebook {
  /** What each of a table's counters counts. */
  readonly counters: { readonly id: string; readonly of: 'card' | 'skill' | 'mark' }[] = [];
  readonly #definitions: ReadonlyMap<string, CardDefinition>;
  readonly #cards = new Map<string, RuledCard>();
  readonly #marks = new Map<MarkDefinition, RuledAbility>();
  readonly #skills = new Map<Player, readonly [ordinary: readonly Held[], lord: readonly Held[]]>();

  /** `limits` overrides the limits that cards name, by their ids. */
  constructor(
    cards: readonly Card[],
    private readonly limits: Readonly<Record<string, number>> = {},
  ) {
    this.#definitions = new Map(cards.map((card) => [card.id, card as CardDefinition]));
  }

  /** A card by id, if one is registered. */
  find(id: string): RuledCard | undefined {
    const definition = this.#definitions.get(id);
    return this.#cards.get(id) ?? (definition && this.#rule(definition));
  }

  /** A card by id, in any letter case. An unknown one throws `InputError`. */
  card(id: string): RuledCard {
    return (this.find(id) ?? this.find(findId({ key: 'type.card' }, id, [...this.#definitions.keys()]))) as RuledCard;
  }

  /** The skills that a player has in a seat. */
  skills(player: General, lord: boolean): readonly Held[] {
    let both = this.#skills.get(player);
    if (!both) {
      const { skills = [] } = player;
      const all = skills.map((skill) => ({
        ability: this.#ability(skill, 'skill', player.id),
        card: undefined,
        face: undefined,
      }));
      this.#skills.set(player, (both = [all.filter((_, index) => !skills[index]?.lord), all]));
    }
    return both[lord ? 1 : 0];
  }

  /** The abilities that a mark grants. `plugin` is whoever sets it. */
  mark(mark: MarkDefinition, plugin: string | undefined): RuledAbility {
    let ability = this.#marks.get(mark);
    if (!ability) {
      if ([...this.#marks.keys()].some((other) => other.id === mark.id)) {
        throw blame(
          plugin ?? mark.id,
          new Error(`Two marks have the id "${mark.id}". Define each once, outside any effect.`),
        );
      }
      this.#marks.set(mark, (ability = this.#ability(mark, 'mark', plugin ?? mark.id)));
    }
    return ability;
  }

  #rule(definition: CardDefinition): RuledCard {
    const { id } = definition;
    const ruled = new RuledCard(definition, this.counters.push({ id, of: 'card' }) - 1);
    this.#cards.set(id, ruled);
    const namer = ruled.traits.map((trait) => this.#definitions.get(trait)).find((card) => card?.limit !== undefined);
    if (namer) [ruled.limitId, ruled.limit] = [namer.id, this.limits[namer.id] ?? namer.limit ?? Infinity];
    if (definition.on || definition.modify || definition.converts || definition.action) {
      ruled.ability = this.#ability(definition, 'card', id);
    }
    return ruled;
  }

  #ability(source: AbilitySource & Abilities, grantedBy: AbilityClass, plugin: string): RuledAbility {
    const counter = this.counters.push({ id: source.id, of: grantedBy === 'mark' ? 'mark' : 'skill' }) - 1;
    const ability = new RuledAbility(source, grantedBy, plugin, counter);
    ability.conversions = [source.converts ?? []].flat().map(({ as, cards = {}, only, when }) => {
      const into = this.find(as);
      if (!into) throw new InputError('error.missing-card', { plugin, card: as }, rulesMessages);
      return {
        as,
        wanted: new Wanted({ cards }),
        only,
        when: guarded(plugin, when),
        into,
        action: intern(`${source.id}:${as}`),
      };
    });
    ability.makes = ability.conversions.flatMap(({ into }) => into.traits);
    return ability;
  }
}
