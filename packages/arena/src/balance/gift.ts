import { cardName } from '@peachgarden/engine';
import type { Match } from '@peachgarden/engine';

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

/** Whether a seat used, played or recast a card as itself before it lost it, or the game ended. */
export function wasUsed(match: Match, seat: number, name: string): boolean {
  for (const event of match.events('all')) {
    if (!('cards' in event) || !event.cards?.some((card) => cardName(card) === name)) continue;
    if (('converted' in event || event.type === 'recasts') && event.by === seat)
      return event.type === 'recasts' || !event.converted;
    if ('from' in event && event.from === seat) return false;
  }
  return false;
}
