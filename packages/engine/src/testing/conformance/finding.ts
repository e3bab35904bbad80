import type { Action } from '../../position/actions.js';
import type { MatchRecord } from '../../record/format.js';
import type { Message, Params } from '../../text/message.js';

/**
 * The promise that was broken.
 * - `exception`: a plugin threw.
 * - `endless`: a game did not end.
 * - `contract`: a position's members disagree with each other.
 * - `audit`: the game's own audit failed, as for a lost or doubled card.
 * - `illegal`: an illegal pick was accepted, or changed something.
 * - `draft`: a pick could not be completed or taken back.
 * - `fork`: a copy was not independent or played on differently, as when state is kept outside the position.
 * - `record`: the same seed and choices gave another game.
 * - `leak`: a seat could learn what it should not know.
 * - `text`: a message has no text, or lacks a value that its text needs.
 */
export type FindingKind =
  'exception' | 'endless' | 'contract' | 'audit' | 'illegal' | 'draft' | 'fork' | 'record' | 'leak' | 'text';

/** One broken promise, and how to see it again. */
export interface Finding {
  readonly kind: FindingKind;
  /** The plugin that threw, if one did; otherwise the game. */
  readonly plugin: string;
  /** What went wrong, in English. */
  readonly message: string;
  /** The same, to translate with `conformanceMessages`. Its key is a stable code. */
  readonly detail: Message;
  /** The match up to the position where it showed. */
  readonly record: MatchRecord;
  /** The picks of a choice that was half made there, which a record leaves out. */
  readonly draft: readonly Action[];
  /** What was thrown, for an `exception`. */
  readonly cause?: unknown;
}

/** Thrown by a check. The trial that ran the check adds the record. */
export class Violation extends Error {
  readonly detail: Message;

  /** The text is under `finding.KIND.CODE`. */
  constructor(
    readonly kind: FindingKind,
    code: string,
    params: Params = {},
  ) {
    super(`${kind}.${code}`);
    this.detail = { key: `finding.${kind}.${code}`, params };
  }
}
