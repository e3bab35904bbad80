/** The languages that all built-in text comes in. */
export const LOCALES = ['en', 'zh-CN'] as const;

/** A language tag. */
export type Locale = (typeof LOCALES)[number];

/** One value per language. A missing language falls back to one that exists. */
export type Localized<T = string> = Readonly<Partial<Record<Locale, T>>>;

/**
 * Templates by language and key. `{name}` inserts a parameter, and `{count|card|cards}` picks the singular or the
 * plural by a number or by the length of a list.
 */
export type Catalog = Localized<Readonly<Record<string, string>>>;

/** The four suits. */
export type Suit = 'spade' | 'heart' | 'club' | 'diamond';

/** A card as it is shown. One made from no card or from several has no suit or rank. */
export interface CardFace {
  readonly id: string;
  readonly suit?: Suit;
  readonly rank?: number;
}

/** A seat inside a message, with the name that it had at the time. */
export interface SeatParam {
  readonly seat: number;
  readonly name: Param;
}

/** A value inside a message. Strings are shown as they are, never as markup and never as keys. */
export type Param =
  string | number | Message | SeatParam | { readonly card: CardFace } | { readonly text: Localized } | readonly Param[];

/** The named values of a message. */
export type Params = Readonly<Record<string, Param>>;

/** Text as data: a translation key and its values. */
export interface Message {
  readonly key: string;
  readonly params?: Params;
}

/** The printed symbol of each suit. */
export const SUIT_SYMBOLS: Readonly<Record<Suit, string>> = { spade: '♠', heart: '♥', club: '♣', diamond: '♦' };

const COURT: Readonly<Record<number, string>> = { 1: 'A', 11: 'J', 12: 'Q', 13: 'K' };

/** The corner of a card, such as `♠7` or `♥Q`; empty for a card with no suit. */
export function pips({ suit, rank }: CardFace): string {
  return (suit ? SUIT_SYMBOLS[suit] : '') + (rank ? (COURT[rank] ?? String(rank)) : '');
}
