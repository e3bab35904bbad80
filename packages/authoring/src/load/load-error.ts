import { InputError, engineMessages, mergeCatalogs } from '@peachgarden/engine';
import type { Message } from '@peachgarden/engine';
import { loadMessages } from './messages.js';

/** Where a mistake is. */
export interface Place {
  /** A module's name, or a file with a line. */
  readonly where: string;
  /** The plugin, skill, mark, pile or pack that holds the mistake. */
  readonly subject?: { readonly type: string; readonly id: string };
  /** The fields that lead to it from there. */
  readonly path?: readonly string[];
}

/** A mistake in a plugin that shows before any game is played. */
export class LoadError extends InputError {
  constructor(
    readonly place: Place,
    readonly problem: Message,
  ) {
    const { where, subject } = place;
    const params = { where, problem, ...(subject && { type: { key: `type.${subject.type}` }, id: subject.id }) };
    super(subject ? 'load.in' : 'load.at', params, mergeCatalogs(engineMessages, loadMessages));
  }
}

/** The error for an author's code that threw while it was loaded or constructed. */
export function threw(where: string, error: unknown): LoadError {
  const reason = error instanceof Error ? error.message : String(error);
  return Object.assign(new LoadError({ where }, { key: 'load.threw', params: { reason } }), { cause: error });
}
