import { InputError, PluginError } from '@peachgarden/engine';
import type { MatchRecord, Message } from '@peachgarden/engine';
import type * as conformance from '@peachgarden/engine/testing';

/**
 * What is wrong with a plugin.
 * - `load`: a mistake that shows before any game.
 * - `test`: one of its own tests failed.
 * - `exception`: it threw.
 * - `endless`: it loops for ever, or a game with it never ends.
 * - `audit`: a card was lost or doubled.
 * - `clock`, `random`: it read the time, or took chance from outside the game.
 * - `state`: it keeps something outside the table, so that forks and replays differ.
 * - `leak`: a seat could learn a secret.
 * - `illegal-pick`: an opponent chose something that was not on offer.
 * - `unused`: a card or a skill never got used.
 * - `contract`: a game's position breaks its contract.
 * - `lesson`: a lesson or a puzzle cannot be played, or cannot be won.
 * - `text`: a message has no text.
 */
export type FindingKind =
  | 'load'
  | 'test'
  | 'exception'
  | 'endless'
  | 'audit'
  | 'clock'
  | 'random'
  | 'state'
  | 'leak'
  | 'illegal-pick'
  | 'unused'
  | 'contract'
  | 'lesson'
  | 'text';

/** One fault, as plain data. */
export interface Finding {
  readonly kind: FindingKind;
  /** The id of the plugin at fault. */
  readonly plugin: string;
  readonly detail: Message;
  /** A stack trace that passes through the faulty line, if there is one. */
  readonly stack?: string;
  /** The id of a skill, if the fault is in one. */
  readonly skill?: string;
  /** The match in which it showed. */
  readonly record?: MatchRecord;
}

const KINDS: Readonly<Record<conformance.FindingKind, FindingKind>> = {
  exception: 'exception',
  endless: 'endless',
  audit: 'audit',
  leak: 'leak',
  text: 'text',
  fork: 'state',
  record: 'state',
  contract: 'contract',
  illegal: 'contract',
  draft: 'contract',
};

/** The table's own caps on steps and on nesting throw an error that ends in these words. */
const CAPPED = 'an endless loop?';

/** The finding for something that a plugin threw. */
export function thrownFinding(plugin: string, thrown: unknown, record?: MatchRecord): Finding {
  const cause = thrown instanceof PluginError ? thrown.cause : thrown;
  const named = thrown instanceof PluginError ? thrown.plugin : plugin;
  const reason = cause instanceof Error ? cause.message : String(cause);
  const stack = cause instanceof Error ? cause.stack : undefined;
  if (cause instanceof InputError && cause.detail.key.startsWith('error.game.'))
    return { kind: 'contract', plugin: named, detail: cause.detail, record };
  const kind = reason.endsWith(CAPPED) ? 'endless' : 'exception';
  return { kind, plugin: named, detail: { key: `check.${kind}`, params: { reason } }, stack, record };
}

/** Whether an opponent's fault is a pick that was not on offer, rather than one that it tried in an imagined world. */
export function isIllegalPick({ cause }: PluginError): boolean {
  return cause instanceof InputError && cause.detail.key === 'error.illegal' && !/\.apply\b/.test(cause.stack ?? '');
}

/** A finding of the conformance suite, which names the game unless a plugin threw, as one about `suspect`. */
export function fromConformance(found: conformance.Finding, suspect: string): Finding {
  const { kind, plugin, detail, record, cause } = found;
  const culprit = plugin === record.game ? suspect : plugin;
  return kind === 'exception'
    ? thrownFinding(culprit, cause, record)
    : { kind: KINDS[kind], plugin: culprit, detail, record };
}
