import { DONE } from 'peachgarden';
import type { Action, Decision, Position, SeatView, TableView } from 'peachgarden';

const WORTH: Readonly<Record<string, number>> = {
  peach: 10,
  flash: 7,
  'ex-nihilo': 6.5,
  nullification: 6,
  snatch: 5.5,
  indulgence: 5.5,
  'eight-trigrams': 5.5,
  'renwang-shield': 5.5,
  dismantle: 5,
  wine: 4.5,
  lightning: 0,
  harvest: 2,
  'peach-garden': 2,
  'borrowed-sword': 2,
};

/** The card that a pick names, or that it makes from others: `kill` for `kill♠7` and for `wusheng:kill`. */
export function cardOf(action: Action): string {
  return /([a-z-]+)(?:[♠♥♣♦]\d+)?$/.exec(action)?.[1] ?? '';
}

/** Whether a pick is one particular card. */
export function isCard(action: Action): boolean {
  return /[♠♥♣♦]/.test(action);
}

/** How a compound choice is to be filled in. */
export interface Wish {
  /** The most that a card may be worth to be spent on it. */
  readonly spend?: number;
  /** How many cards to pick if it is free to stop. */
  readonly cards?: number;
  /** How much it wants each seat as its target number `nth`. Only seats above 0 are picked. */
  readonly aim?: (seat: number, nth: number) => number;
}

/** What the yardstick sees at one choice. */
export class Sight {
  readonly me: SeatView;
  #world: Position | undefined;

  constructor(
    readonly decision: Decision,
    readonly view: TableView,
    private readonly attitudes: readonly number[],
  ) {
    this.me = this.seat(decision.seat);
  }

  seat(seat: number): SeatView {
    return this.view.seats[seat] as SeatView;
  }

  /** Above 0 for a likely friend, below 0 for a likely enemy. */
  attitude(seat: number | undefined): number {
    return this.attitudes[seat ?? -1] ?? 0;
  }

  /** How much it wants to hurt a seat: surer enemies first, then weaker ones. */
  readonly enmity = (seat: number): number => {
    const { hp, hand } = this.seat(seat);
    return this.attitude(seat) < 0 ? -this.attitude(seat) + 0.6 / Math.max(1, hp) + 0.1 / (1 + hand.size) : 0;
  };

  /** How many of its hand cards are of a kind. */
  holds(id: string): number {
    return this.me.hand.cards.filter((card) => card.id.endsWith(id)).length;
  }

  /** How much it wants to keep a card. A third Flash and a second Kill matter less. */
  worth(action: Action): number {
    const id = cardOf(action);
    if (action.startsWith('equipment:')) return 6;
    if (id.endsWith('kill')) return this.holds('kill') > 1 ? 2.5 : 4;
    return id === 'flash' && this.holds(id) > 2 ? 3.5 : (WORTH[id] ?? 3);
  }

  /** The picks that carry out a wish, after `first` if that is given; undefined if it cannot be met. */
  plan(first: Action | undefined, { spend = Infinity, cards = 1, aim = this.enmity }: Wish = {}): Action[] | undefined {
    // An imagined world is used only to list the legal picks.
    const world = (this.#world ??= this.decision.imagine()).fork();
    const picks: Action[] = [];
    let seats = 0;
    let spent = 0;
    if (first) world.apply((picks[0] = first));
    while (!picks.length || world.drafted) {
      const actions = world.actions();
      const wanted = (action: Action): number => aim(Number(action.slice('seat:'.length)), seats);
      const [card] = actions.filter(isCard).sort((a, b) => this.worth(a) - this.worth(b));
      const [seat] = actions.filter((action) => action.startsWith('seat:')).sort((a, b) => wanted(b) - wanted(a));
      const done = actions.includes(DONE) ? DONE : undefined;
      const goodCard = card && this.worth(card) <= spend && (!done || spent < cards) ? card : undefined;
      const pick = goodCard ?? (seat && wanted(seat) > 0 ? seat : picks.length ? done : undefined);
      if (!pick) return undefined;
      if (pick === card) spent++;
      if (pick === seat) seats++;
      picks.push(pick);
      world.apply(pick);
    }
    return picks;
  }
}
