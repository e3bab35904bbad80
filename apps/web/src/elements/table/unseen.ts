import type { TableView } from '@peachgarden/engine';

/**
 * How many of each card are neither in sight nor known to be in a hand or a pile. It counts from the view and the
 * deck's list alone, so it can tell nothing that the viewer has not seen.
 */
export function unseenCards(view: TableView, deck: Readonly<Record<string, number>>): { id: string; unseen: number }[] {
  const { seats, discards, processing, drawPile } = view;
  const seen = [
    ...discards,
    ...processing,
    ...drawPile.cards,
    ...seats.flatMap(({ hand, equipment, judgements, piles }) => [
      ...hand.cards,
      ...equipment,
      ...judgements,
      ...piles.flatMap(({ cards }) => cards),
    ]),
  ];
  return Object.entries(deck).map(([id, all]) => ({ id, unseen: all - seen.filter((card) => card.id === id).length }));
}
