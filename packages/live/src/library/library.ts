// What a screen needs to know of the registered plugins, as plain data, so that it need run none of their code.
import type { CardFace, Catalog, GridView, OptionSpecs } from '@peachgarden/engine';

/** What it takes to draw a card's face, apart from its text. */
export interface CardInfo {
  readonly kind: string;
  readonly traits: readonly string[];
  readonly slot?: string;
  readonly sets?: readonly string[];
  readonly look?: readonly string[];
  readonly picture?: string;
}

/** What it takes to draw a player's portrait, apart from its text. */
export interface PlayerInfo {
  readonly hp: number;
  readonly skills: readonly string[];
  readonly kingdom?: string;
  readonly gender?: string;
  readonly set?: string;
  readonly look?: readonly string[];
  readonly picture?: string;
}

/** The text and the looks of registered plugins, which the elements need to show a view. */
export interface Content {
  readonly catalog: Catalog;
  readonly cards?: Readonly<Record<string, CardInfo>>;
  readonly players?: Readonly<Record<string, PlayerInfo>>;
}

/** A registered game. */
export interface GameInfo {
  readonly id: string;
  /** The opponent that plays it by default. */
  readonly rival: string;
  readonly options?: OptionSpecs;
  readonly picksStarter?: boolean;
  /** For its tile: a board in mid-game, or some of its cards. */
  readonly board?: GridView;
  readonly cards?: readonly CardFace[];
}

/** What is registered. */
export interface Library {
  readonly games: readonly GameInfo[];
  /** Levels of difficulty first. */
  readonly opponents: readonly string[];
  readonly content: Content;
}
