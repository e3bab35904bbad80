import { Rulebook } from '@peachgarden/kingdoms/inspect';
import type { Abilities, CardDefinition, General } from '@peachgarden/kingdoms';
import type { Card, Message, Registry } from '@peachgarden/engine';
import { nearest } from '../nearest.js';
import { LoadError } from './load-error.js';
import type { Place } from './load-error.js';

const ABILITY_FIELDS = ['on', 'modify', 'converts', 'action'] as const;

function setsOf({ copies }: Card): string[] {
  return Array.isArray(copies) ? [] : Object.keys(copies ?? {});
}

function refuse(place: Place, path: readonly string[], problem: Message): never {
  throw new LoadError({ ...place, path: [...(place.path ?? []), ...path] }, problem);
}

/** Checks what definitions say about each other, once every pack is registered. */
export class References {
  readonly #ids: readonly string[];
  readonly #traits: readonly string[];
  readonly #sets: readonly string[];

  constructor(
    private readonly registry: Registry,
    private readonly builtIn: Registry,
  ) {
    // Without its conversions, a card can be made ready even if it refers to a card that is missing.
    const book = new Rulebook(registry.cards.map((card) => ({ ...card, converts: undefined })));
    this.#ids = registry.cards.map(({ id }) => id);
    this.#traits = [...new Set(this.#ids.flatMap((id) => book.card(id).traits))];
    this.#sets = [...new Set([...builtIn.cards.flatMap(setsOf), ...registry.players.flatMap(({ set }) => set ?? [])])];
  }

  /** Throws unless some card has this id or, if `trait` is set, this trait. */
  name(place: Place, path: readonly string[], name: string, trait: boolean): void {
    const known = trait ? this.#traits : this.#ids;
    if (known.includes(name)) return;
    const named = this.registry.cards.find(({ text }) => Object.values(text).some((each) => each?.name === name));
    const params = { name, nearest: named?.id ?? nearest(name, known) ?? '' };
    refuse(place, path, { key: trait ? 'load.no-trait' : 'load.no-card', params });
  }

  abilities(place: Place, { converts = [] }: Abilities): void {
    for (const { as } of [converts].flat()) if (typeof as === 'string') this.name(place, ['converts', 'as'], as, false);
  }

  card(place: Place, card: CardDefinition): void {
    const equipment = card.kind === 'equipment';
    if (equipment !== (card.slot !== undefined)) refuse(place, ['kind'], { key: 'load.no-slot' });
    const field = equipment ? undefined : ABILITY_FIELDS.find((name) => card[name]);
    if (field) refuse(place, [field], { key: 'load.not-equipment', params: { field } });
    if (card.cancelledBy !== undefined) this.name(place, ['cancelledBy'], card.cancelledBy, true);
    this.abilities(place, card);
    // A loaded game may deal sets of its own.
    const dealers = this.registry.games.length > this.builtIn.games.length;
    const set = setsOf(card).find((name) => !this.#sets.includes(name));
    if (set !== undefined && !dealers) {
      refuse(place, ['copies', set], { key: 'load.unknown-set', params: { set, known: this.#sets } });
    }
  }

  player(place: Place, player: General): void {
    for (const [index, skill] of (player.skills ?? []).entries()) {
      const path = ['skills', String(index)];
      this.abilities({ ...place, path }, skill);
      const other = this.registry.players.find(({ skills }) =>
        skills?.some((it) => it.id === skill.id && it !== skill),
      );
      if (other && !player.replaces && !other.replaces) {
        refuse(place, path, { key: 'load.duplicate-skill', params: { skill: skill.id, other: other.id } });
      }
    }
  }
}
