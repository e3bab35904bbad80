import { cardName } from '@peachgarden/engine';
import type { Match } from '@peachgarden/engine';

/** Each seat's true role, or an empty one in a game that has none. */
export function rolesOf(match: Match): string[] {
  const view = match.view('all');
  return view.shape === 'table' ? view.seats.map(({ role }) => role ?? '') : view.seats.map(() => '');
}

/** The name of the copy of a card that a seat was given, such as `kill♠7`. */
export function givenCard(match: Match, seat: number, id: string): string {
  for (const event of match.events('all')) {
    const card = event.type === 'starts-with' && event.to === seat && event.cards?.find((given) => given.id === id);
    if (card) return cardName(card);
  }
  return '';
}
