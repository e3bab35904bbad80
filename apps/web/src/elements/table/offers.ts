// Sorts a prompt's picks into the places where a person looks for them. It knows kinds and zones, and no card or skill.
import type { CardView, Message, PickView, PromptView } from '@peachgarden/engine';
import type { Content } from '../../protocol.js';
import type { CardState } from '../cards/card.js';

/** A card, a player or a seat that is on offer, already chosen, or out of reach. */
export interface Offer {
  readonly pick: PickView;
  readonly state?: CardState;
  /** Its place in the draft, if it is there. */
  readonly drafted?: number;
  readonly reason?: Message;
}

/** A prompt, laid out. */
export interface Offers {
  /** The viewer's hand, then any of their other cards that the prompt concerns. */
  readonly hand: readonly Offer[];
  /** Empty unless a card or a player that lies elsewhere can be picked now. It then holds every card on offer. */
  readonly tray: readonly Offer[];
  readonly seats: ReadonlyMap<number, Offer>;
  readonly buttons: readonly PickView[];
}

/** A pick that waits to be confirmed. `copy` tells apart identical cards. */
export interface Staged {
  readonly pick: PickView;
  readonly copy: number;
}

/** Which of the identical offers in a list this one is. */
export function copyOf(offers: readonly Offer[], offer: Offer): number {
  return offers
    .filter(({ pick, drafted }) => pick.action === offer.pick.action && drafted === undefined)
    .indexOf(offer);
}

/** The only target, or the only card to take, is chosen already, and waits only to be confirmed. */
export function soleTarget({ id, picks }: PromptView): Staged | undefined {
  const [pick, other] = picks.filter(({ kind }) => kind !== 'pass');
  return (pick?.kind === 'seat' || id === 'take') && pick?.completes && !other ? { pick, copy: 0 } : undefined;
}

const KINDS = ['equipment', 'trick', 'basic'];

/** Basic cards come first, then tricks, equipment and any other kind. */
export function kindOrder({ cards }: Content, { id }: { readonly id: string }): number {
  return -KINDS.indexOf(cards?.[id]?.kind ?? '');
}

/** A hand in the order that its holder likes. By default it stays as the table has it, by name. */
export function sorted(content: Content, cards: readonly CardView[], by: string | undefined): readonly CardView[] {
  const order = (card: CardView): number =>
    by === 'kind'
      ? kindOrder(content, card)
      : ['spade', 'club', 'heart', 'diamond'].indexOf(card.suit ?? '') * 100 + (card.rank ?? 0);
  return by ? cards.toSorted((a, b) => order(a) - order(b)) : cards;
}

/** The seats that have been picked, in order, with one that waits to be confirmed. */
export function pickedSeats(prompt: PromptView | undefined, staged?: PickView): (number | undefined)[] {
  return [...(prompt?.draft ?? []), staged].flatMap((pick) => (pick?.kind === 'seat' ? [pick.seat] : []));
}

function stage(offers: readonly Offer[], staged: Staged | undefined): Offer[] {
  return offers.map((offer) =>
    staged && offer.pick.action === staged.pick.action && copyOf(offers, offer) === Math.max(0, staged.copy)
      ? { ...offer, state: 'chosen' }
      : offer,
  );
}

/** `cards` is the hand of the viewer, whose seat is `viewer`. */
export function layOut(
  prompt: PromptView | undefined,
  cards: readonly CardView[],
  viewer: number,
  staged?: Staged,
): Offers {
  const rest = new Set<Offer>([
    ...(prompt?.draft ?? []).map((pick, drafted): Offer => ({ pick, state: 'chosen', drafted })),
    ...(prompt?.picks ?? []).map((pick): Offer => ({ pick, state: 'usable' })),
  ]);
  const take = (wanted: (pick: PickView) => boolean, most = Infinity): Offer[] => {
    const taken = [...rest].filter(({ pick }) => wanted(pick)).slice(0, most);
    for (const offer of taken) rest.delete(offer);
    return taken;
  };
  const mine = ({ kind, card, seat }: PickView): boolean => kind === 'card' && card !== undefined && seat === viewer;
  const laid = ({ kind }: PickView): boolean => kind === 'card' || kind === 'player';
  // On a phone the tray takes the hand's place.
  const tray = prompt?.picks.some((pick) => laid(pick) && !mine(pick)) ? stage(take(laid), staged) : [];
  const held = cards.map((card): Offer => {
    const [offer] = take((pick) => mine(pick) && pick.zone === 'hand' && pick.card?.name === card.name, 1);
    const pick: PickView = { action: '', kind: 'card', label: { card }, card, zone: 'hand' };
    return offer ?? (prompt ? { pick, state: 'unusable', reason: prompt.unusable[card.name] } : { pick });
  });
  const hand = stage([...held, ...take(mine)], staged);
  const seats = stage(
    take(({ kind }) => kind === 'seat'),
    staged,
  );
  return {
    hand,
    tray,
    seats: new Map(seats.map((offer) => [offer.pick.seat ?? -1, offer])),
    buttons: [...rest].flatMap(({ pick, state }) => (state === 'usable' ? [pick] : [])),
  };
}

/** The other seats in the order in which they are drawn: up the left, along the top, down the right. Play goes against the clock. */
export function ring(seats: number, near: number): { left: number[]; top: number[]; right: number[] } {
  const others = Array.from({ length: seats - 1 }, (_, step) => (near + seats - 1 - step) % seats);
  const side = others.length > 5 ? 2 : others.length > 2 ? 1 : 0;
  const end = others.length - side;
  return { left: others.slice(0, side), top: others.slice(side, end), right: others.slice(end) };
}
