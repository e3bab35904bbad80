// The duel with nothing between the rules and the processor: no plugins, prompts or events. It is the speed limit.

const [KILL, FLASH, PEACH] = [0, 1, 2];
const COPIES = [30, 15, 8];
const HP = 4;

/** Totals over many games, in all of which seat 0 starts. */
export interface FlatTotals {
  firstWins: number;
  turns: number;
  decisions: number;
}

/** Two seats that each pick at random. An eager seat never passes while it has a card to use. */
export class FlatDuel {
  readonly #pile = new Uint8Array(COPIES.reduce((sum, copies) => sum + copies));
  /** Counts by kind: seat 0's hand from 0, and seat 1's from 3. */
  readonly #held = new Int32Array(6);
  readonly #hp = new Int32Array(2);
  /** How many picks each seat has beside its cards: 1 if it may pass. */
  readonly #passes: Int32Array;
  readonly #state: Int32Array;
  #left = 0;

  constructor(eager: readonly [boolean, boolean], seed: number) {
    this.#passes = Int32Array.from(eager, (never) => (never ? 0 : 1));
    this.#state = Int32Array.of(seed);
  }

  /** Plays more games. */
  play(games: number): FlatTotals {
    const totals = { firstWins: 0, turns: 0, decisions: 0 };
    for (let game = 0; game < games; game++) this.#game(totals);
    return totals;
  }

  /** A counter passed through a 32-bit hash. */
  #below(bound: number): number {
    let word = (this.#state[0] = (this.#state[0]! + 0x9e3779b9) | 0);
    word = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
    word = Math.imul(word ^ (word >>> 15), 0x735a2d97);
    return ((word ^ (word >>> 15)) >>> 0) % bound;
  }

  /** Every card that is in no hand becomes the pile. */
  #shuffle(): void {
    const pile = this.#pile;
    let size = 0;
    for (let kind = KILL; kind <= PEACH; kind++) {
      for (let copies = COPIES[kind]! - this.#held[kind]! - this.#held[3 + kind]!; copies > 0; copies--) {
        const place = this.#below(size + 1);
        pile[size++] = pile[place]!;
        pile[place] = kind;
      }
    }
    this.#left = size;
  }

  #draw(hand: number, count: number): void {
    for (; count > 0; count--) {
      if (this.#left === 0) this.#shuffle();
      this.#held[hand + this.#pile[--this.#left]!]!++;
    }
  }

  #game(totals: FlatTotals): void {
    const held = this.#held.fill(0);
    const hp = this.#hp.fill(HP);
    const passes = this.#passes;
    this.#shuffle();
    this.#draw(0, 4);
    this.#draw(3, 4);
    for (let seat = 0; ; seat = 1 - seat) {
      const other = 1 - seat;
      const hand = 3 * seat;
      totals.turns++;
      this.#draw(hand, 2);
      for (let mayKill = true; ;) {
        const kills = mayKill ? held[hand + KILL]! : 0;
        const usable = kills + (hp[seat]! < HP ? held[hand + PEACH]! : 0);
        if (usable === 0) break;
        totals.decisions++;
        const pick = this.#below(usable + passes[seat]!);
        if (pick === usable) break;
        if (pick >= kills) {
          held[hand + PEACH]!--;
          hp[seat]!++;
          continue;
        }
        held[hand + KILL]!--;
        mayKill = false;
        const flashes = held[3 * other + FLASH]!;
        if (flashes > 0) totals.decisions++;
        if (flashes > 0 && this.#below(flashes + passes[other]!) < flashes) held[3 * other + FLASH]!--;
        else if (--hp[other]! === 0) {
          totals.firstWins += other;
          return;
        }
      }
      for (let size = held[hand]! + held[hand + 1]! + held[hand + 2]!; size > hp[seat]!; size--) {
        totals.decisions++;
        let place = hand;
        for (let pick = this.#below(size); pick >= held[place]!; place++) pick -= held[place]!;
        held[place]!--;
      }
    }
  }
}
