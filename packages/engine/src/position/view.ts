import type { Message, Param } from '../text/message.js';
import type { Action } from './actions.js';
import type { TableView } from './table-view.js';

/** What a viewer may see. A game that answers with one of these shapes is playable with no UI code. */
export type View = GridView | TableView | TextView;

/** One square of a grid. */
export interface CellView {
  /** Such as `b2`. */
  readonly name: string;
  /** The seat whose piece is here. */
  readonly owner?: number;
  /** The pick that choosing this square makes, if it is legal. Squares may share one. */
  readonly action?: Action;
  /** Part of the winning line. */
  readonly winning?: boolean;
  /** Where the latest piece went. */
  readonly latest?: boolean;
}

/** A board of squares. */
export interface GridView {
  readonly shape: 'grid';
  /** Each seat's name, and a one-character symbol for its pieces. */
  readonly seats: readonly { readonly name: Param; readonly symbol: string }[];
  /** `marks` are drawn in their square; `discs` fall into it from above. */
  readonly pieces: 'marks' | 'discs';
  /** Labels from left to right. */
  readonly columns: readonly string[];
  /** Labels from top to bottom. */
  readonly rows: readonly string[];
  /** Row by row, from the top left. */
  readonly cells: readonly CellView[];
}

/** Lines of text, with a button for each pick. */
export interface TextView {
  readonly shape: 'text';
  readonly seats: readonly { readonly name: Param }[];
  readonly lines: readonly Param[];
  /** A label for any pick whose name does not say enough. */
  readonly labels?: Readonly<Record<Action, Message | string>>;
}
