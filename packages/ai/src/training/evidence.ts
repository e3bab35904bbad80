import type { Feature, FeatureSink } from '@peachgarden/engine';
import type { Described } from '../learned/model.js';

/** What an entry of a listing is: a feature with its amount, or the start of a seat with its health. */
export type Entry = Feature | { readonly role: string | undefined };

/** Some of one game's positions, in order. */
export interface Listing {
  /** Places in `Evidence.entries`. */
  readonly entries: Uint32Array;
  readonly amounts: Float32Array;
  /** Where each position ends. */
  readonly ends: readonly number[];
  /** By seat; absent if the game was cut short. */
  readonly payoffs: readonly number[] | undefined;
}

/** Some games of self-play, as plain data that can be sent from a thread. */
export interface Evidence {
  readonly entries: readonly Entry[];
  readonly games: readonly Listing[];
}

/** Writes positions down. */
export class Scribe implements FeatureSink, Evidence {
  readonly entries: Entry[] = [];
  readonly games: Listing[] = [];
  readonly #places = new Map<Feature | string | undefined, number>();
  #game = { entries: [] as number[], amounts: [] as number[], ends: [] as number[] };

  note(position: Described, ending: boolean): void {
    position.features?.(this, ending);
    this.#game.ends.push(this.#game.entries.length);
  }

  /** Closes the game whose positions have been noted. */
  end(payoffs: Listing['payoffs']): void {
    const { entries, amounts, ends } = this.#game;
    this.games.push({ entries: Uint32Array.from(entries), amounts: Float32Array.from(amounts), ends, payoffs });
    this.#game = { entries: [], amounts: [], ends: [] };
  }

  seat(role: string | undefined, health: number): void {
    this.#write(role, health);
  }

  add(feature: Feature, amount: number): void {
    if (amount) this.#write(feature, amount);
  }

  #write(what: Feature | string | undefined, amount: number): void {
    let place = this.#places.get(what);
    if (place === undefined)
      this.#places.set(what, (place = this.entries.push(typeof what === 'object' ? what : { role: what }) - 1));
    this.#game.entries.push(place);
    this.#game.amounts.push(amount);
  }
}
