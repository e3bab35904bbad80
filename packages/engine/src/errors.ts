import type { Catalog, Message, Params } from './text/message.js';
import { engineMessages } from './text/messages.js';
import { Translator } from './text/translator.js';

/** Bad input: an unknown id, an option out of range, an illegal pick, a damaged record. Nothing has changed. */
export class InputError extends Error {
  override readonly name = 'InputError';
  /** The cause, to translate. Its key is a stable code; `message` is the same in English. */
  readonly detail: Message;

  /** `catalog` holds the text for a key that is not the engine's own. */
  constructor(
    key: string,
    params: Params = {},
    readonly catalog: Catalog = {},
  ) {
    super(new Translator('en', engineMessages, catalog).text({ key, params }));
    this.detail = { key, params };
  }
}

/** A fault in a plugin's own code. It ends the match as aborted; `cause` is what the plugin threw. */
export class PluginError extends Error {
  override readonly name = 'PluginError';

  constructor(
    readonly plugin: string,
    cause: unknown,
  ) {
    super(cause instanceof Error ? cause.message : String(cause), { cause });
  }
}

/** Thrown by an opponent that cannot go on. It loses that match, and the message is the reason. */
export class Forfeit extends Error {
  override readonly name = 'Forfeit';
}

/** Names the plugin at fault, unless one that it called has been named already. */
export function blame(plugin: string, error: unknown): PluginError {
  return error instanceof PluginError ? error : new PluginError(plugin, error);
}

/** The error for a pick that is not among the legal ones. */
export function illegalAction(action: string, legal: readonly string[]): InputError {
  const shown = String(action).slice(0, 80);
  return legal.length
    ? new InputError('error.illegal', { action: shown, legal: [...new Set(legal)] })
    : new InputError('error.over', { action: shown });
}

/** The cause of a game's fault when it is not over, yet offers nothing to pick. */
export function noLegalPick(): InputError {
  return new InputError('error.game.stuck');
}
