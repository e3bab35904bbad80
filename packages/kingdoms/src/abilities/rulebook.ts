import { InputError, findId } from '@peachgarden/engine';
import type { Card, Plugin } from '@peachgarden/engine';
import type { Abilities } from '../define/abilities.js';
import type { CardDefinition } from '../define/card.js';
import type { General, SkillDefinition } from '../define/general.js';
import type { MarkDefinition, Pile } from '../define/mark.js';
import { rulesMessages } from '../log/messages.js';
import type { Face } from '../table/face.js';
import { Ability } from './ability.js';
import type { Held } from './ability.js';
import { CardType } from './card-type.js';
import type { AbilityClass } from './hook.js';

type Part = SkillDefinition | MarkDefinition | Pile;

/** The registered plugins and their parts by id. Each is made ready when it first comes into play. */
export class Rulebook {
  /** What each of a table's counters counts. */
  readonly counters: { readonly id: string; readonly of: 'card' | 'skill' | 'mark' }[] = [];
  readonly #definitions: ReadonlyMap<string, CardDefinition>;
  readonly #cards = new Map<string, CardType>();
  /** Skills, marks and piles, under `TYPE ID`, with the plugin that brought each. */
  readonly #parts = new Map<string, { readonly part: Part; readonly plugin: string }>();
  readonly #held = new Map<Part, Held>();

  /** `limits` overrides the limits that cards name, by their ids. `players` are searched for a skill that is named. */
  constructor(
    cards: readonly Card[],
    private readonly limits: Readonly<Record<string, number>> = {},
    private readonly players: readonly General[] = [],
  ) {
    this.#definitions = new Map(cards.map((card) => [card.id, card as CardDefinition]));
  }

  /** A card by id, if one is registered. */
  find(id: string): CardType | undefined {
    const definition = this.#definitions.get(id);
    return this.#cards.get(id) ?? (definition && this.#ready(definition));
  }

  /** A card by id, in any letter case. An unknown one throws `InputError`. */
  card(id: string): CardType {
    return (this.find(id) ?? this.find(findId({ key: 'type.card' }, id, [...this.#definitions.keys()]))) as CardType;
  }

  /** The registered cards that pass a test, in order of id. */
  matching(test: (card: Face) => boolean): CardType[] {
    return [...this.#definitions.keys()]
      .sort()
      .map((id) => this.card(id))
      .filter(({ blank }) => test(blank));
  }

  /** Lists the skills, marks and piles of a plugin in play. Throws `InputError` if one has the id of another. */
  index(plugin: Plugin & Abilities & Pick<General, 'skills'>): void {
    const skills = [...(plugin.skills ?? []), ...(plugin.grants ?? [])] as SkillDefinition[];
    for (const skill of skills) {
      // A plugin that replaces another may bring its own version of a skill.
      if (!plugin.replaces) this.claim('skill', skill, plugin.id);
      this.skill(skill, plugin.id);
    }
    for (const part of [plugin, ...skills].flatMap(({ keeps = [] }) => keeps))
      this.claim('lasts' in part ? 'mark' : 'pile', part, plugin.id);
  }

  /** Lists one part. A mark or a pile that its plugin did not list is claimed when it is first used. */
  claim(type: 'skill' | 'mark' | 'pile', part: Part, plugin = part.id): void {
    const key = `${type} ${part.id}`;
    const known = this.#parts.get(key);
    if (!known) this.#parts.set(key, { part, plugin });
    else if (known.part !== part) {
      const params = { type: { key: `type.${type}` }, id: part.id, first: known.plugin, second: plugin };
      throw new InputError('error.clash', params, rulesMessages);
    }
  }

  /** A skill as a seat holds it, by its id or by a definition that some plugin lists. */
  skill(given: SkillDefinition | string, plugin?: string): Held {
    const held = this.#held.get(given as Part);
    if (held) return held;
    if (typeof given === 'object' && plugin !== undefined) return this.#hold(given, 'skill', plugin);
    const id = typeof given === 'string' ? given : given.id;
    const known = this.#parts.get(`skill ${id}`);
    if (known && given === id) return this.skill(known.part as SkillDefinition);
    for (const owner of [...this.players, ...this.#definitions.values()] as General[]) {
      const listed = [...(owner.skills ?? []), ...(owner.grants ?? [])];
      const found = listed.find((skill) => skill === given || skill.id === given);
      if (found) return this.skill(found, owner.id);
    }
    throw new InputError('error.missing-skill', { skill: id }, rulesMessages);
  }

  /** A mark as a seat holds it. `plugin` is whoever sets it. */
  mark(mark: MarkDefinition, plugin = mark.id): Held {
    let held = this.#held.get(mark);
    if (held) return held;
    this.claim('mark', mark, plugin);
    held = this.#hold(mark, 'mark', plugin);
    held.ability.lends = (mark.lends ?? []).map((skill) => this.skill(skill));
    return held;
  }

  /** Adds a counter to those of a table. */
  counter(id: string, of: 'card' | 'skill' | 'mark'): number {
    return this.counters.push({ id, of }) - 1;
  }

  #hold(part: SkillDefinition | MarkDefinition, grantedBy: AbilityClass, plugin: string): Held {
    const held = { ability: new Ability(part, grantedBy, plugin, this), card: undefined, holder: undefined };
    this.#held.set(part, held);
    return held;
  }

  #ready(definition: CardDefinition): CardType {
    const { id, on, modify, converts, action } = definition;
    const type = new CardType(definition, this.counter(id, 'card'));
    this.#cards.set(id, type);
    const namer = type.traits.map((trait) => this.#definitions.get(trait)).find((card) => card?.limit !== undefined);
    if (namer) [type.limitId, type.limit] = [namer.id, this.limits[namer.id] ?? namer.limit ?? Infinity];
    if (on || modify || converts || action) type.ability = new Ability(definition, 'card', id, this);
    return type;
  }
}
