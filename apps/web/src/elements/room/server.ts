import { InputError } from '@peachgarden/engine';
import type { Param } from '@peachgarden/engine/text';
import { callServer, problemOf } from '@peachgarden/live/room';
import type { Library } from '../../protocol.js';

/** What a server says of itself. Its plugins come as text and pictures, and never as code. */
export interface ServerInfo {
  readonly edition: string;
  readonly library: Library;
  /** Where other devices reach it, told only to a page on its own machine. */
  readonly address?: string;
}

export function askServer(server: string): Promise<ServerInfo> {
  return callServer(server, 'library');
}

/** The stable name of a room's error, such as `unknown`. */
export function reasonOf(error: unknown): string | undefined {
  return error instanceof InputError ? error.detail.key.replace('room.error.', '') : undefined;
}

/** A failure in words, which follow a change of language. */
export function explain(error: unknown): Param {
  return error instanceof InputError
    ? { text: problemOf(error).text }
    : { key: 'web.error.failed', params: { reason: String(error) } };
}
