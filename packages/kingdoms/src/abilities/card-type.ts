import type { CardDefinition, Delay, Effect, Responses, TargetRule, Targets } from '../define/card.js';
import { least, most } from '../define/specs.js';
import { Face, intern } from '../table/face.js';
import { guarded } from './guarded.js';
import type { Ability } from './ability.js';

/** The trait that a card gets for each occasion that it responds to. */
export const OCCASION_TRAITS = { dying: 'answers-dying', trick: 'answers-trick' } as const;

/** A card definition in one fixed shape, with its defaults settled. */
export class CardType {
  /** Its id, its kind and its declared traits. */
  readonly traits: readonly string[];
  readonly slot: string | undefined;
  /** What it does while it is equipped. */
  ability: Ability | undefined = undefined;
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
  /** Whether it is made to answer something out of turn. */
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
