import { cardName } from '@peachgarden/engine';
import type { CardFace, Match, Param } from '@peachgarden/engine';

/** The events in which a seat uses, plays or recasts a card as itself. Those that end in `-as` are conversions. */
const USES = /^rules\.(uses|uses-on|uses-naming|answers|equips|plays|recasts-cards)$/;

/** The names of the cards in a seat's hand, at a card table. */
export function handOf(match: Match, seat: number): string[] {
  const view = match.view('all');
  return view.shape === 'table' ? (view.seats[seat]?.hand.cards.map(({ name }) => name) ?? []) : [];
}

/** The one card that a hand has more than another. */
export function extraCard(hand: readonly string[], without: readonly string[]): string | undefined {
  const copies = (cards: readonly string[], name: string): number => cards.filter((card) => card === name).length;
  return hand.find((name) => copies(hand, name) > copies(without, name));
}

/** Whether a seat used a card before it lost it, or the game ended. */
export function wasUsed(match: Match, seat: number, name: string): boolean {
  const isSeat = (param?: Param): boolean => (param as { seat?: number } | undefined)?.seat === seat;
  const isCard = (param: Param): boolean => {
    const { card } = param as { card?: CardFace };
    return card !== undefined && cardName(card) === name;
  };
  for (const { key, params: { by, from, cards } = {} } of match.events('all')) {
    if (!Array.isArray(cards) || !cards.some(isCard)) continue;
    if (USES.test(key) && isSeat(by)) return true;
    if (isSeat(from) || (key.endsWith('-as') && isSeat(by))) return false;
  }
  return false;
}
