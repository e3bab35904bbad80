import type { Held, ReadyConversion } from '../abilities/ability.js';
import { heldFace } from '../abilities/altered.js';
import type { CardType } from '../abilities/card-type.js';
import type { Owning } from '../define/windows.js';
import type { Demand } from '../rules/demand.js';
import { refusal } from '../rules/legality.js';
import { Face } from '../table/face.js';
import type { Handle } from '../table/face.js';
import type { Seat } from '../table/seat.js';
import type { State } from '../table/state.js';
import { REFUSED } from './form.js';
import { SpecForm } from './spec-form.js';
import { UseForm } from './use-form.js';

/** The card that others are turned into. One lends its suit and rank; several lend only a colour that they share. */
export function convert(state: State, type: CardType, cards: readonly Handle[]): Face {
  const { suit, rank, color } = heldFace(state, cards[0] as Handle);
  if (cards.length === 1) return new Face(type, suit, rank, color, -1);
  let shared = color;
  for (const card of cards) if (heldFace(state, card).color !== color) shared = undefined;
  return new Face(type, undefined, 0, shared, -1);
}

/** The material of a conversion, then the targets of the card that it makes. */
export class ConversionForm extends UseForm {
  readonly #material: SpecForm<Owning>;
  /** Equipment that asks for a card cannot also be spent as that card. */
  readonly #asking: Handle | undefined;
  readonly #unseen: boolean;

  constructor(
    state: State,
    user: Seat,
    demand: Demand | undefined,
    readonly held: Held,
    conversion: ReadyConversion,
  ) {
    super(state, user, demand, conversion.into.blank);
    const context = { table: state.table, owner: user };
    this.#material = new SpecForm(state, user, conversion.wanted, context, held.ability.plugin, held.card);
    this.#asking = (demand?.cause as { readonly held?: Held } | undefined)?.held?.card;
    this.#unseen = conversion.faceDown !== undefined;
    this.minCards = Math.max(1, this.#material.minCards);
    this.maxCards = Math.max(1, this.#material.maxCards);
  }

  override pool(): readonly Handle[] {
    return this.#material.pool();
  }

  override acceptsCard(card: Handle, chosen: readonly Handle[]): boolean {
    return card !== this.#asking && this.#material.acceptsCard(card, chosen);
  }

  override seatsFor(cards: readonly Handle[]): number {
    const { state, user, demand } = this;
    // What is allowed for a card that lies face down must not tell its colour.
    if (!this.#unseen) this.card = convert(state, this.card.type, cards);
    const refused = demand !== undefined ? demand.refusal(state, this.card) : refusal(state, user, this.card);
    return refused ? REFUSED : super.seatsFor(cards);
  }
}
